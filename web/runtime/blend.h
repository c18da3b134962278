/* In WebAssembly pygame blends through a call to SDL for each pixel. The Makefile has it try this first:
   the same arithmetic for the usual formats, which passes over clear pixels and copies solid ones. */
#include <SDL_surface.h>

static int is_usual(SDL_Surface *surface) {
  SDL_BlendMode mode;
  Uint8 alpha;
  SDL_GetSurfaceBlendMode(surface, &mode);
  SDL_GetSurfaceAlphaMod(surface, &alpha);
  Uint32 format = surface->format->format;
  return (format == SDL_PIXELFORMAT_ARGB8888 || format == SDL_PIXELFORMAT_ABGR8888) &&
         mode == SDL_BLENDMODE_BLEND && alpha == 255;
}

static Uint32 blend_pixel(Uint32 over, Uint32 under) {
  int alpha = over >> 24, under_alpha = under >> 24;
  Uint32 result = (Uint32)(alpha + under_alpha - alpha * under_alpha / 255) << 24;
  for (int shift = 0; shift < 24; shift += 8) {
    int a = over >> shift & 255, b = under >> shift & 255;
    result |= (Uint32)((((a - b) * alpha + a) >> 8) + b) << shift;
  }
  return result;
}

/* The areas are already clipped. Returns 0, having done nothing, if the surfaces are unusual. */
static int blend_quickly(SDL_Surface *source, SDL_Rect *from, SDL_Surface *target, SDL_Rect *to) {
  if (source->pixels == target->pixels || !is_usual(source) || !is_usual(target)) return 0;
  int is_swapped = source->format->Rmask != target->format->Rmask;
  for (int y = 0; y < from->h; y++) {
    Uint32 *above = (Uint32 *)((Uint8 *)source->pixels + (from->y + y) * source->pitch) + from->x;
    Uint32 *below = (Uint32 *)((Uint8 *)target->pixels + (to->y + y) * target->pitch) + to->x;
    for (int x = 0; x < from->w; x++) {
      Uint32 over = above[x], under = below[x];
      if (under >> 24 && !(over >> 24)) continue;
      if (is_swapped) over = (over & 0xFF00FF00) | (over >> 16 & 255) | (over & 255) << 16;
      below[x] = over >> 24 == 255 || !(under >> 24) ? over : blend_pixel(over, under);
    }
  }
  return 1;
}
