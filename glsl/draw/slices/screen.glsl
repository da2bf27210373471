// What screen.vert hands to the passes over the slices' buffer. That holds the light so far and, in
// alpha, the share of what lies behind that still shows through.
layout(location = 0) flat VARYING ivec4 screen_texels; // the first and last that are in use
layout(location = 1) flat VARYING float screen_least;  // of that share, for a pixel to be open
