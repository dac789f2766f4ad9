/* Draws convex dice and their shadows over a picture of the table. raycast.py mirrors these structs.
   The camera is at the origin: x right, y down, z forward. A die's own frame has circumradius 1. */
#include <math.h>
#include <stdint.h>

#define PLANES 24 /* the most faces, rounded up for the vectoriser */
#define TILE 48   /* pixels across a glyph's distance field */
#define TALL 28.f /* and up a digit in it */

typedef struct { float x, y, z; } V;
typedef struct {
    float nx[PLANES], ny[PLANES], nz[PLANES];
    V right[PLANES], up[PLANES], centre[PLANES];
    float faces, inradius, face_radius, threefold;
} Shape;
typedef struct {
    V axes[3], at;
    float radius, shape, marks[20]; /* 0 to 99 a numeral, -1 to -6 pips, 100 and over a tile */
    float digits[10], tall, wide, widest, lift, gap, weight, slant, six_mark, pip_radius, pip_spread, pip_one;
    V body, vein, ink, one_ink, trim;
    float ball, bevel, depth, border, marble, swirl, grain, speckle, speckle_size, pearl, clear, metal, gloss, wear, seed;
    float relief, outline, glint, haze; /* lit and shaded walls of the marks; shine on paint; sheen on top */
    float chip[3], flakes, ornament; /* a patch of lost paint (x, y, radius); flaking; the fineness of scrollwork */
    float chipped; /* the one numeral that has lost paint, or 0 for all of them */
} Die;
typedef struct {
    V up, light[2], tint;
    float floor, focal, cx, cy, power[2], spread[2], ambient, glare, shadow, softness, room;
} Stage;
typedef struct { const float *fields, *half_widths, *noise; } Assets;

static inline V add(V a, V b) { return (V){a.x + b.x, a.y + b.y, a.z + b.z}; }
static inline V sub(V a, V b) { return (V){a.x - b.x, a.y - b.y, a.z - b.z}; }
static inline V mul(V a, V b) { return (V){a.x * b.x, a.y * b.y, a.z * b.z}; }
static inline V scale(V a, float k) { return (V){a.x * k, a.y * k, a.z * k}; }
static inline V grey(float k) { return (V){k, k, k}; }
static inline V mix(V a, V b, float k) { return add(a, scale(sub(b, a), k)); }
static inline float dot(V a, V b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline V unit(V a) { return scale(a, 1 / sqrtf(dot(a, a) + 1e-12f)); }
static inline float clamp(float k) { return fminf(fmaxf(k, 0), 1); }
static inline float length(float x, float y) { return sqrtf(x * x + y * y); }
static inline V local(const Die *d, V a) { return (V){dot(d->axes[0], a), dot(d->axes[1], a), dot(d->axes[2], a)}; }
static inline V normal(const Shape *s, int i) { return (V){s->nx[i], s->ny[i], s->nz[i]}; }

static inline float noise(const Assets *a, V p, float frequency, float seed) {
    float x = p.x * frequency + 256 + seed, y = p.y * frequency + 256 + seed * 1.7f, z = p.z * frequency + 256 + seed * .3f;
    int i = x, j = y, k = z;
    x -= i, y -= j, z -= k;
    float sum = 0;
    for (int c = 0; c < 4; c++) {
        const float *row = a->noise + ((k + (c >> 1)) & 15) * 256 + ((j + (c & 1)) & 15) * 16;
        sum += (c & 1 ? y : 1 - y) * (c >> 1 ? z : 1 - z) * (row[i & 15] * (1 - x) + row[(i + 1) & 15] * x);
    }
    return sum;
}

/* The length of the ray inside the die, negative for a miss. Corners are cut off by a ball. */
static inline float chord(const Shape *s, float ball, V from, V way, float *enter) {
    float b = dot(from, way);
    V nearest = sub(from, scale(way, b));
    float room = ball * ball - dot(nearest, nearest);
    if (room <= 0) return -1;
    float far = sqrtf(room), near = -far;
    int planes = ((int)s->faces + 7) & ~7;
    for (int i = 0; i < planes; i++) {
        float along = s->nx[i] * way.x + s->ny[i] * way.y + s->nz[i] * way.z;
        float gap = s->inradius - s->nx[i] * nearest.x - s->ny[i] * nearest.y - s->nz[i] * nearest.z;
        float t = gap / (fabsf(along) + 1e-6f);
        near = fmaxf(near, along < 0 ? -t : -9);
        far = fminf(far, along < 0 ? 9 : t);
    }
    *enter = near - b;
    return far - near;
}

static inline int face_at(const Shape *s, V p, float *height) {
    for (int i = 0; i < PLANES; i++) height[i] = s->nx[i] * p.x + s->ny[i] * p.y + s->nz[i] * p.z;
    int best = 0;
    for (int i = 1; i < (int)s->faces; i++) best = height[i] > height[best] ? i : best;
    return best;
}

static inline float field(const Assets *a, int tile, float x, float y) {
    x = x * TALL + TILE / 2 - .5f, y = TILE / 2 - .5f - y * TALL;
    if (x < 0 || y < 0 || x >= TILE - 1 || y >= TILE - 1) return 1;
    int i = x, j = y;
    const float *f = a->fields + (tile * TILE + j) * TILE + i;
    x -= i, y -= j;
    return (f[0] * (1 - x) + f[1] * x) * (1 - y) + (f[TILE] * (1 - x) + f[TILE + 1] * x) * y;
}

static inline float pips(const Die *d, int count, float x, float y) {
    float k = d->pip_spread, gap = count & 1 ? length(x, y) : 9;
    if (count == 1) return gap - d->pip_radius * d->pip_one;
    if (count > 3) x = fabsf(x), y = fabsf(y);
    else if (x + y < 0) x = -x, y = -y;
    gap = fminf(gap, length(x - k, y - k * (count == 6 ? 1.06f : 1)));
    return (count == 6 ? fminf(gap, length(x - k, y)) : gap) - d->pip_radius;
}

/* The distance to a face's paint, in face radii; negative inside. */
static float paint(const Assets *a, const Shape *s, const Die *d, int face, float x, float y) {
    int mark = d->marks[face];
    if (mark < 0) return pips(d, -mark, x, y);
    if (s->threefold && y < fabsf(x) * .577f) { /* a d4 has a numeral at each corner */
        float sine = x > 0 ? .866f : -.866f, turned = -.5f * x - sine * y;
        mark = mark % 4 + 1 + (x > 0), y = sine * x - .5f * y, x = turned;
    }
    y = (y - d->lift) / d->tall, x = x / d->tall - d->slant * y;
    if (mark >= 100) return field(a, mark - 100, x, y) * d->tall;
    int ones = d->digits[mark % 10], tens = d->digits[mark / 10];
    float gap, half = a->half_widths[ones];
    if (mark > 9) {
        float first = a->half_widths[tens], space = d->gap / 2 + d->weight;
        x /= fminf(d->wide, d->widest / d->tall / (2 * (half + first + space)));
        gap = fminf(field(a, tens, x + half + space, y), field(a, ones, x - first - space, y));
    } else {
        x /= d->wide;
        int marked = (mark == 6 || mark == 9) * (int)d->six_mark;
        if (marked == 1) y -= .08f;
        gap = field(a, ones, x, y);
        if (marked == 1) gap = fminf(gap, length(fmaxf(fabsf(x) - half * .85f, 0), y + .68f) - .055f);
        if (marked == 2) gap = fminf(gap, length(x - half - .16f, y + .42f) - .085f);
        if (marked == 3) gap = fminf(gap, length(x, y + .7f) - .085f);
    }
    return (gap - d->weight) * d->tall;
}

/* How much of a numeral's paint is left. The groove that held it stays. */
static float unchipped(const Assets *a, const Die *d, V p, float x, float y) {
    float ragged = noise(a, p, 9, d->seed), off = length(x / d->tall - d->chip[0], ((y - d->lift) / d->tall - d->chip[1]) * .6f);
    return clamp((off - d->chip[2] * (.7f + .6f * ragged)) * 25 + 1) * clamp((ragged - d->flakes) * 14 + 1);
}

/* Scrollwork that keeps clear of the numeral: the same along every edge, or wandering over the die. */
static float scrollwork(const Assets *a, const Die *d, V p, float x, float y, float gap, float edge) {
    float wave = noise(a, d->seed < 30 ? (V){edge, length(x, y) * .4f, 0} : p, d->ornament, d->seed);
    return clamp(2.2f - fabsf(wave - .5f) * 22) * clamp(gap * 14 - 1.3f) * clamp(length(x, y - d->lift) / d->tall * 10 - 5);
}

static V body_colour(const Assets *a, const Die *d, V p) {
    V colour = d->body;
    if (d->marble || d->pearl) {
        float bend = noise(a, p, d->grain * 1.9f, d->seed + 5) * d->swirl;
        V q = add(p, (V){bend, -bend, bend * .6f});
        if (d->marble) colour = mix(colour, d->vein, clamp(.4f + (noise(a, q, d->grain, d->seed) - .5f) * d->marble));
        if (d->pearl) colour = scale(colour, fmaxf(.15f, 1 + d->pearl * (noise(a, q, d->grain * 2.6f, d->seed + 9) - .5f)));
    }
    if (d->speckle) colour = mix(colour, d->vein, clamp((noise(a, p, d->speckle_size, d->seed) - 1 + d->speckle) * 12));
    return colour;
}

/* A clear die shows the table, its far faces and their paint. */
static V through(const Assets *a, const Shape *s, const Die *d, V p, V way, V n, V body, V table) {
    float facing = -dot(way, n), enter, height[PLANES];
    V bent = unit(add(scale(way, .66f), scale(n, .66f * facing - sqrtf(1 - .436f * (1 - facing * facing)))));
    V out = add(p, scale(bent, fmaxf(chord(s, 1, p, bent, &enter), 0)));
    int face = face_at(s, out, height);
    V q = scale(sub(out, s->centre[face]), 1 / s->face_radius);
    float far_ink = clamp(.5f - paint(a, s, d, face, dot(q, s->right[face]), dot(q, s->up[face])) * 7);
    float glow = .15f + 1.5f * noise(a, add(normal(s, face), scale(bent, .7f)), 3, d->seed);
    V tint = {sqrtf(body.x), sqrtf(body.y), sqrtf(body.z)};
    return mix(scale(mul(body, add(table, grey(.15f))), glow), mul(tint, d->ink), far_ink * .5f);
}

static V shade(const Assets *a, const Stage *g, const Shape *s, const Die *d, V p, V way, const V *lights,
               float pixel, V table, int *face_out) {
    float height[PLANES], second = -9, total = 0;
    int face = *face_out = face_at(s, p, height);
    V flat = normal(s, face), n = {0, 0, 0};
    for (int i = 0; i < (int)s->faces; i++) {
        float w = 1 + (height[i] - height[face]) / d->bevel;
        if (i != face) second = fmaxf(second, height[i]);
        if (w > 0) n = add(n, scale(normal(s, i), w * w)), total += w * w;
    }
    n = unit(mix(unit(n), unit(p), fmaxf(.04f, clamp(1 + (sqrtf(dot(p, p)) - d->ball) / (d->bevel * .5f)))));
    V q = scale(sub(p, s->centre[face]), 1 / s->face_radius);
    float x = dot(q, s->right[face]), y = dot(q, s->up[face]), gap = paint(a, s, d, face, x, y);
    float blur = pixel / s->face_radius / fmaxf(-dot(way, flat), .5f), ink = clamp(.5f - gap / blur);
    V colour = body_colour(a, d, p);
    if (d->clear) colour = mix(colour, through(a, s, d, p, way, n, colour, table), d->clear);
    float rim = d->border ? clamp(.5f + (d->border - height[face] + second) / pixel) : 0;
    if (d->ornament) rim = fmaxf(rim, scrollwork(a, d, p, x, y, gap, height[face] - second));
    colour = mix(colour, d->trim, rim);
    float cut = clamp(1.1f - gap / blur);
    float wall = 0;
    if (cut > 0) { /* engraved: the walls lean inwards, and a pip is a bowl */
        float dx = paint(a, s, d, face, x + .03f, y) - gap, dy = paint(a, s, d, face, x, y + .03f) - gap;
        float slope = d->marks[face] < 0 ? clamp(1 + gap / d->pip_radius) : clamp(1 + gap * 9);
        n = unit(sub(n, scale(add(scale(s->right[face], dx), scale(s->up[face], dy)), fminf(d->depth * cut * slope * 33, 40))));
        wall = d->relief * cut * slope * 33 * (dx * dot(lights[0], s->right[face]) + dy * dot(lights[0], s->up[face]));
        if (d->wear) ink *= clamp(1.25f - d->wear * noise(a, p, 11, d->seed));
        if ((d->chip[2] || d->flakes) && (!d->chipped || d->chipped == d->marks[face])) ink *= unchipped(a, d, p, x, y);
        colour = mix(colour, d->marks[face] == -1 || d->marks[face] == -4 ? d->one_ink : d->ink, ink);
    }
    if (d->outline) {
        float edge = fminf(fabsf(gap - .02f), d->border ? fabsf(d->border + .012f - height[face] + second) * 2 : 1);
        colour = scale(colour, 1 - d->outline * clamp(1.3f - edge / fmaxf(blur, .045f)));
    }
    if (wall) colour = wall < 0 ? scale(colour, 1 / (1 - 3 * wall)) : mix(colour, grey(1), clamp(wall * d->glint * .6f));
    float facing = clamp(-dot(way, n)), metal = fmaxf(d->metal * (1 - ink), d->metal ? rim : 0);
    V mirror = add(way, scale(n, 2 * facing));
    float lit = g->ambient * (.72f + .28f * dot(n, lights[2])), shine = 0;
    for (int i = 0; i < 2; i++) {
        lit += g->power[i] * fmaxf(dot(n, lights[i]), 0);
        float near = clamp(1 - (1 - dot(mirror, lights[i])) / g->spread[i]);
        shine += g->power[i] * near * near * near * g->glare;
    }
    float room = noise(a, mirror, 2.2f, g->room), grazing = (1 - facing) * (1 - facing);
    room = room * room * 2.4f;
    V out = scale(colour, lit + metal * (room * 1.3f + shine * 3 + .06f - lit));
    float sheen = d->gloss * (1 - ink * (d->marks[face] < 0 ? 0 : .7f)) * (1 - metal * .7f);
    out = add(out, grey(sheen * (shine * (total > 1.02f ? 1.6f : 1) + room * .035f)));
    if (d->haze) out = add(out, grey(d->haze * room * clamp(dot(n, lights[2]) * 5 - 4) * (1 - ink * .8f)));
    return mul(add(out, scale(table, sheen * grazing * grazing * .6f)), g->tint);
}

static void bounds(const Stage *g, V at, float radius, int width, int height, int *box) {
    float x = g->cx + g->focal * at.x / at.z, y = g->cy + g->focal * at.y / at.z;
    float reach = g->focal * radius * sqrtf(dot(at, at)) / at.z / fmaxf(at.z - radius, 1) + 1;
    box[0] = fmaxf(x - reach, 0), box[1] = fmaxf(y - reach, 0);
    box[2] = fminf(x + reach + 1, width), box[3] = fminf(y + reach + 1, height);
}

static inline V ray(const Stage *g, int x, int y) { return unit((V){x + .5f - g->cx, y + .5f - g->cy, g->focal}); }

static void cast_shadow(const Stage *g, const Shape *s, const Die *d, uint8_t *picture, int width, int height) {
    int box[4];
    V light = local(d, g->light[0]);
    bounds(g, d->at, d->radius * 2.6f, width, height, box);
    for (int y = box[1] & ~1; y < box[3] - 1; y += 2) /* shadows are soft: one ray for four pixels */
        for (int x = box[0] & ~1; x < box[2] - 1; x += 2) {
            V way = {x + 1 - g->cx, y + 1 - g->cy, g->focal};
            float down = dot(way, g->up), enter;
            if (down > -1e-3f) continue;
            V p = scale(local(d, sub(scale(way, g->floor / down), d->at)), 1 / d->radius);
            float near = clamp(1 - dot(p, p) / 2.6f), fade = clamp(2.6f - dot(p, p) / 2.6f);
            float dark = clamp(chord(s, d->ball, p, light, &enter) / g->softness) * g->shadow * fade;
            float keep = (1 - dark * (1 - d->clear * .5f)) * (1 - near * near * .6f);
            if (keep < 1)
                for (int c = 0; c < 12; c++) picture[((y + c / 6) * width + x) * 3 + c % 6] *= keep;
        }
}

/* Dice come farthest first. `owners` gets 32 * (die + 1) + face; `boxes` each die's left, top, right, bottom. */
void draw(const Assets *a, const Stage *g, const Shape *shapes, const Die *dice, int count, uint8_t *picture,
          int16_t *owners, int32_t *boxes, int width, int height) {
    for (int k = 0; k < count; k++) cast_shadow(g, shapes + (int)dice[k].shape, dice + k, picture, width, height);
    for (int k = 0; k < count; k++) {
        const Die *d = dice + k;
        const Shape *s = shapes + (int)d->shape;
        V from = scale(local(d, d->at), -1 / d->radius);
        V lights[3] = {local(d, g->light[0]), local(d, g->light[1]), local(d, g->up)};
        float pixel = d->at.z / g->focal / d->radius, enter;
        int box[4], face, *seen = boxes + 4 * k;
        seen[0] = width, seen[1] = height, seen[2] = seen[3] = 0;
        bounds(g, d->at, d->radius, width, height, box);
        for (int y = box[1]; y < box[3]; y++)
            for (int x = box[0]; x < box[2]; x++) {
                V way = local(d, ray(g, x, y));
                float inside = chord(s, d->ball, from, way, &enter);
                if (inside <= 0) continue;
                uint8_t *out = picture + (y * width + x) * 3;
                V table = {out[0] / 255.f, out[1] / 255.f, out[2] / 255.f};
                V c = shade(a, g, s, d, add(from, scale(way, enter)), way, lights, pixel, mul(table, table), &face);
                c = mix(table, (V){sqrtf(clamp(c.x)), sqrtf(clamp(c.y)), sqrtf(clamp(c.z))}, clamp(inside / pixel / 3));
                out[0] = c.x * 255, out[1] = c.y * 255, out[2] = c.z * 255;
                owners[y * width + x] = 32 * (k + 1) + face;
                seen[0] = fminf(seen[0], x), seen[1] = fminf(seen[1], y);
                seen[2] = fmaxf(seen[2], x + 1), seen[3] = fmaxf(seen[3], y + 1);
            }
    }
}
