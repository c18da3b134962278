/* Stand-ins for parts of the sources. The linker prefers these to the libraries' own. */
#include <Python.h>
#include <SDL_joystick.h>
#include <emscripten.h>
#include <pycore_runtime.h>

/* SDL_emscriptenevents.c. The page reads input itself, and SDL would take keys from its text fields. */
void Emscripten_RegisterEventHandlers(void *window) {}
void Emscripten_UnregisterEventHandlers(void *window) {}
bool Emscripten_HandleCanvasResize(int type, const void *reserved, void *window) { return false; }

/* SDL_joystick.c. pygame's event module names these, though no joystick is ever opened. */
SDL_JoystickID SDL_JoystickInstanceID(SDL_Joystick *joystick) { return -1; }
SDL_JoystickGUID SDL_JoystickGetDeviceGUID(int index) { return (SDL_JoystickGUID){0}; }
void SDL_JoystickGetGUIDString(SDL_JoystickGUID guid, char *text, int size) { *text = 0; }

/* pytime.c reads the clock through a 64-bit integer, which JavaScript makes slowly. Frames read it often. */
double emscripten_date_now(void);

int clock_gettime(clockid_t clock, struct timespec *time) {
  double seconds = (clock == CLOCK_REALTIME ? emscripten_date_now() : emscripten_get_now()) / 1000;
  time->tv_sec = seconds;
  time->tv_nsec = (seconds - time->tv_sec) * 1e9;
  return 0;
}

/* emscripten_trampoline.c. WebAssembly traps on a call with spare arguments, so CPython makes most
   calls to C by way of JavaScript. Here JavaScript is asked once for each function's arity. */
EM_JS(int, arity_of, (size_t place), { return wasmTable.get(place).length; });

void _Py_EmscriptenTrampoline_Init(_PyRuntimeState *runtime) {}

PyObject *_PyEM_TrampolineCall_JavaScript(PyCFunctionWithKeywords function, PyObject *a, PyObject *b, PyObject *c) {
  static unsigned char known[1 << 14]; /* one more than the arity, by the function's place in the table */
  size_t place = (size_t)function;
  int arity = place < sizeof known && known[place] ? known[place] - 1 : arity_of(place);
  if (place < sizeof known) known[place] = arity + 1;
  switch (arity) {
    case 0: return ((PyObject * (*)(void)) function)();
    case 1: return ((PyObject * (*)(PyObject *)) function)(a);
    case 2: return ((PyCFunction)function)(a, b);
    default: return function(a, b, c);
  }
}

PyObject *_PyEM_TrampolineCall_Reflection(PyCFunctionWithKeywords, PyObject *, PyObject *, PyObject *)
    __attribute__((alias("_PyEM_TrampolineCall_JavaScript")));
