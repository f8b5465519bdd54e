/* SDL's virtual devices, through the window's back end, as far as the controls of each seat. */
#include "support/support.h"

#include "input/devices.h"
#include "platform/sdl/sdl.h"

static Backend *window;
static Devices devices;

static void pump(void) {
    for (Event event; window->poll(window, &event);) {
        pf__devices_handle(&devices, &event);
    }
}

static void start(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window = pf__window_backend(&(DisplaySettings){.title = "", .screen = {32, 20}}, NULL);
    assert_non_null(window);
    if (SDL_NumJoysticks() > 0) {
        window->close(window);
        skip(); /* a real pad would take a seat */
    }
    devices = (Devices){0};
}

static SDL_Joystick *attach(SDL_JoystickType type, int axes, int buttons, int hats) {
    int device = SDL_JoystickAttachVirtual(type, axes, buttons, hats);
    assert_int_equal(SDL_IsGameController(device), type == SDL_JOYSTICK_TYPE_GAMECONTROLLER);
    pump();
    return SDL_JoystickOpen(device);
}

static SDL_Joystick *attach_gamepad(void) {
    return attach(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
}

static SDL_Joystick *attach_unknown(void) { return attach(SDL_JOYSTICK_TYPE_UNKNOWN, 4, 12, 1); }

static void detach(SDL_Joystick *joystick) {
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == SDL_JoystickInstanceID(joystick)) {
            SDL_JoystickDetachVirtual(device);
        }
    }
    SDL_JoystickClose(joystick);
}

/* All that is down, such as "0:a 1:left". */
static const char *held(void) {
    static char text[256];
    int length = 0;
    pump();
    for (int seat = 0; seat < PF_MAX_PLAYERS; seat++) {
        for (int code = 1; code < PAD_CONTROL_COUNT; code++) {
            if (devices.pads[seat].controls[code].down) {
                length += snprintf(text + length, sizeof text - (size_t)length, " %d:%s", seat,
                                   pf__control_name(GAMEPAD, code));
            }
        }
    }
    return length > 0 ? text + 1 : "";
}

static void assert_button_gives(SDL_Joystick *joystick, int button, const char *controls) {
    SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
    assert_string_equal(held(), controls);
    SDL_JoystickSetVirtualButton(joystick, button, SDL_RELEASED);
    assert_string_equal(held(), "");
}

TEST(a_joystick_with_no_mapping_has_sticks_directions_and_buttons) {
    start();
    SDL_Joystick *joystick = attach_unknown();
    assert_string_equal(held(), "");
    SDL_JoystickSetVirtualAxis(joystick, 0, -32768);
    assert_string_equal(held(), "0:ls_left");
    SDL_JoystickSetVirtualAxis(joystick, 3, 32767);
    SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_RIGHTUP);
    assert_string_equal(held(), "0:right 0:up 0:ls_left 0:rs_down");
    detach(joystick);
    assert_string_equal(held(), "");
    assert_true(devices.interrupted);

    joystick = attach_unknown();
    assert_button_gives(joystick, 0, "0:a");
    assert_button_gives(joystick, 7, "0:rt");
    assert_button_gives(joystick, 9, "0:start");
    detach(joystick);
    joystick = attach(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 8, 0);
    assert_button_gives(joystick, 7, "0:start");
    window->close(window);
}

TEST(a_gamepad_is_not_also_a_joystick) {
    start();
    SDL_Joystick *gamepad = attach_gamepad();
    SDL_Joystick *joystick = attach_unknown();
    assert_button_gives(gamepad, SDL_CONTROLLER_BUTTON_START, "0:start");
    assert_button_gives(joystick, 1, "1:b");
    assert_int_equal(devices.presses, 2);
    window->close(window);
}

TEST(a_device_that_nobody_uses_takes_no_seat) {
    start();
    SDL_Joystick *keyboard = attach_unknown();
    assert_button_gives(attach_gamepad(), 0, "0:a");
    detach(keyboard);
    pump();
    assert_false(devices.interrupted);
    window->close(window);
}

TEST(a_pad_that_is_back_before_the_next_poll_has_its_seat) {
    start();
    SDL_Joystick *first = attach_gamepad();
    SDL_Joystick *second = attach_unknown();
    assert_button_gives(second, 0, "1:a");
    detach(first);
    assert_button_gives(second, 0, "1:a");
    detach(second);
    second = attach_unknown();
    assert_button_gives(second, 0, "1:a");
    assert_button_gives(attach_gamepad(), 0, "0:a");
    window->close(window);
}

TEST(a_fifth_pad_gets_a_seat_that_has_come_free) {
    start();
    SDL_Joystick *gamepads[5];
    for (int i = 0; i < PF_COUNT(gamepads); i++) {
        gamepads[i] = attach_gamepad();
    }
    assert_button_gives(gamepads[4], 0, "");
    detach(gamepads[2]);
    assert_button_gives(gamepads[4], 0, "2:a");
    window->close(window);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int SDLCALL note_rumble(void *motors, Uint16 low, Uint16 high) {
    *(pf_point *)motors = (pf_point){low, high};
    return 0;
}
#endif

TEST(rumble_reaches_the_pad_in_a_seat) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    start();
    pf_point motors[2] = {{0}};
    SDL_Joystick *unused = attach_unknown();
    for (int i = 0; i < 2; i++) {
        SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
            SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER, .naxes = 6,
            .nbuttons = 15, .userdata = &motors[i], .Rumble = note_rumble});
        pump();
    }
    window->rumble(window, 1, 100, 20, 5000);
    window->rumble(window, 2, 50, 50, 5000);
    assert_memory_equal(motors, ((pf_point[]){{0, 0}, {65535, 13107}}), sizeof motors);
    window->rumble(window, 1, 0, 0, 50);
    assert_memory_equal(motors, (pf_point[2]){{0}}, sizeof motors);
    detach(unused);
    window->close(window);
#else
    skip(); /* its virtual pads have no motors */
#endif
}

RUN_TESTS(cmocka_unit_test(a_joystick_with_no_mapping_has_sticks_directions_and_buttons),
          cmocka_unit_test(a_gamepad_is_not_also_a_joystick),
          cmocka_unit_test(a_device_that_nobody_uses_takes_no_seat),
          cmocka_unit_test(a_pad_that_is_back_before_the_next_poll_has_its_seat),
          cmocka_unit_test(a_fifth_pad_gets_a_seat_that_has_come_free),
          cmocka_unit_test(rumble_reaches_the_pad_in_a_seat))
