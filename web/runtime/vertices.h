/* SDL points WebGL at its vertices again for every texture, and those calls are most of what drawing costs.
   The Makefile has it use these instead: they point once for each buffer, and then draw from an offset. */
#include <stddef.h>

#define ATTRIBUTES 3 /* the position, which comes first in a vertex, the colour and the place in a texture */

static struct { size_t offset; int stride; } pointed[ATTRIBUTES];
static size_t first_vertex;

#define LAZY_BindBuffer(target, buffer) \
  do { \
    data->glBindBuffer(target, buffer); \
    SDL_zeroa(pointed); \
  } while (0)

/* SDL calls this only where `cmd` is the command that is about to be drawn. */
#define LAZY_VertexAttribPointer(attribute, size, type, is_normalised, step, pointer) \
  do { \
    first_vertex = cmd->data.draw.first / (step); \
    size_t offset = (size_t)(pointer) - first_vertex * (step); \
    if (pointed[attribute].offset != offset || pointed[attribute].stride != (step)) { \
      pointed[attribute].offset = offset; \
      pointed[attribute].stride = (step); \
      data->glVertexAttribPointer(attribute, size, type, is_normalised, step, (void *)offset); \
    } \
  } while (0)

#define LAZY_DrawArrays(shape, first, count) data->glDrawArrays(shape, first_vertex + (first), count)
