// Addresses in the atlas count texels in Morton order, page after page. An aligned run of 4^n of
// them is a square, whose mipmaps never mix with another's.

uint even_bits(uint bits) {
    bits &= 0x55555555u;
    bits = (bits | bits >> 1) & 0x33333333u;
    bits = (bits | bits >> 2) & 0x0f0f0f0fu;
    bits = (bits | bits >> 4) & 0x00ff00ffu;
    return (bits | bits >> 8) & 0x0000ffffu;
}

// Column, row and page.
ivec3 atlas_texel(uint address) {
    uint within = address & ((1u << 2u * ATLAS_PAGE_BITS) - 1u);
    return ivec3(even_bits(within), even_bits(within >> 1), address >> 2u * ATLAS_PAGE_BITS);
}

// The same three in one word, from the low bits up, which a fragment can take apart cheaply.
uint atlas_cell(uint address) {
    uvec3 texel = uvec3(atlas_texel(address));
    return texel.x | texel.y << ATLAS_PAGE_BITS | texel.z << 2u * ATLAS_PAGE_BITS;
}

ivec3 cell_corner(uint cell) {
    return ivec3(uvec2(cell, cell >> ATLAS_PAGE_BITS) & (1u << ATLAS_PAGE_BITS) - 1u,
                 cell >> 2u * ATLAS_PAGE_BITS);
}

// Where one of a cell's squares lies in it, counted in squares.
ivec2 square_in_cell(int nth) {
    return (ivec2(nth, nth >> 1) & 1) | (ivec2(nth >> 1, nth >> 2) & 2);
}

int last_mipmap(uint shape) {
    return int(shape >> 2u * FRAME_SIDE_BITS);
}

// Each mipmap has half the texels of the one before, rounded up, and they span the whole frame.
ivec2 frame_size(uint shape, int mipmap) {
    return (ivec2(uvec2(shape, shape >> FRAME_SIDE_BITS) & (1u << FRAME_SIDE_BITS) - 1u) >> mipmap) + 1;
}
