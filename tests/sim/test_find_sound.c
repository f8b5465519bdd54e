/* Sounds and songs are found by name. */
#include "app/rig.h"

#include "support/heard.h"

TEST(a_name_gives_the_handle_and_a_slip_is_doubted) {
    const char *flags[] = {"--assets", SOURCE_DIR "/games/blast/assets", NULL};
    pf_app *app = open_with((pf_config){0}, "user", flags);
    pf_sound coin = pf_make_sound(app, "sounds/coin", pf_sound_preset(PF_SOUND_COIN));
    pf_music song = pf_load_music(app, "sounds/go.wav");
    listen_for_mistakes();
    report_of(app)->mistakes = heard.mistakes;
    assert_true(coin.id && pf_find_sound(app, "Sounds\\Coin").id == coin.id);
    assert_true(song.id && pf_find_music(app, "sounds/go.wav").id == song.id);
    assert_int_equal(pf_find_sound(app, "sounds/go.wav").id, 0);
    assert_int_equal(pf_find_music(app, "").id | pf_find_sound(app, NULL).id, 0);
    assert_quiet();
    assert_int_equal(pf_find_sound(app, "sounds/cion").id, 0);
    assert_doubted("pf_find_sound: there is no sound 'sounds/cion'; did you mean 'sounds/coin'?");
    assert_int_equal(pf_find_music(app, "suonds/go.wav").id, 0);
    assert_doubted("pf_find_music: there is no song 'suonds/go.wav'");
    close_app(app);
}

RUN_TESTS(cmocka_unit_test(a_name_gives_the_handle_and_a_slip_is_doubted))
