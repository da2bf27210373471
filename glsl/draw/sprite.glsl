// The built-in sprites other than smoke: their opacity at a point from -1 to 1 on each axis.

float builtin_sprite(uint sprite, vec2 point) {
    float squared = dot(point, point), ball = max(1.0 - squared, 0.0);
    float alpha = sprite == SPRITE_SQUARE ? 1.0 : ball * ball;
#if WITH_PATTERN
    if (sprite == SPRITE_SPARK) {
        // A hot core with four thin rays.
        alpha *= 1.0 / (1.0 + 6.0 * squared + 60.0 * abs(point.x * point.y));
    } else if (sprite == SPRITE_RING) {
        float band = max(1.0 - abs(sqrt(squared) - 0.8) / 0.2, 0.0);
        alpha = band * band * (3.0 - 2.0 * band);
    }
#endif
    return alpha;
}
