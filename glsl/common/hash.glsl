// Integer hashing, the source of all randomness. The constants are those of MurmurHash3's
// finaliser, which is a bijection.

uint hash(uint x) {
    x = (x ^ (x >> 16)) * 0x85ebca6bu;
    x = (x ^ (x >> 13)) * 0xc2b2ae35u;
    return x ^ (x >> 16);
}

uint unhash(uint x) {
    x = (x ^ (x >> 16)) * 0x7ed1b41du;
    x = (x ^ (x >> 13) ^ (x >> 26)) * 0xa5cb9243u;
    return x ^ (x >> 16);
}

// From 0 up to but not including 1. Each channel of a seed is independent of the others.
float random(uint seed, uint channel) {
    return float(hash(seed + (channel + 1u) * 0x9e3779b9u) >> 8) / 16777216.0;
}
