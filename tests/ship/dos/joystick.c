/* Preloaded into DOSBox, it is a joystick that follows a file: "X Y BUTTONS". */
#include <stdio.h>
#include <stdlib.h>

static int reading(int which) {
    char text[64] = "";
    FILE *file = fopen(getenv("JOYSTICK_FILE"), "r");
    if (file) {
        fgets(text, sizeof text, file);
        fclose(file);
    }
    char *rest = text;
    long value = 0;
    for (int i = 0; i <= which; i++) {
        value = strtol(rest, &rest, 10);
    }
    return (int)value;
}

/* NOLINTBEGIN(clang-diagnostic-missing-prototypes): SDL 1.2 has them */
int SDL_NumJoysticks(void) { return 1; }
const char *SDL_JoystickName(void) { return "stick"; }
void *SDL_JoystickOpen(void) { return stdin; }
void SDL_JoystickClose(void) {}
int SDL_JoystickNumAxes(void) { return 2; }
int SDL_JoystickNumButtons(void) { return 2; }
int SDL_JoystickNumHats(void) { return 0; }

short SDL_JoystickGetAxis(void *stick, int axis) {
    (void)stick;
    return (short)reading(axis);
}

unsigned char SDL_JoystickGetButton(void *stick, int button) {
    (void)stick;
    return reading(2) >> button & 1;
}
/* NOLINTEND(clang-diagnostic-missing-prototypes) */
