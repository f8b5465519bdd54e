/* What is said on a link, with no link. */
#include "support/support.h"

#include "net/desync.h"
#include "net/guesses.h"
#include "net/handshake.h"
#include "net/streams.h"

/* ---- Streams ---- */

static struct End {
    Streams streams;
    Exchange exchange;
} host, guest;

static void begin(void) {
    host = (struct End){{.players = 3, .actions_in_use = 0xFF}, {.guest = 1, .is_host = true}};
    guest = (struct End){{.players = 3, .actions_in_use = 0xFF}, {.guest = 1}};
}

static PlayerInput input_of(int player, int tick) {
    uint64_t hash = pf_hash(&(int){tick / (1 + player * 20)}, sizeof(int), (uint64_t)player);
    return (PlayerInput){hash & 0xFF,
                         (int8_t)(hash >> 8 & 63),
                         (int8_t) - (int)(hash >> 16 & 63),
                         (int8_t)(hash >> 22 & 63),
                         (int8_t)(-(int)(hash >> 28 & 1)),
                         {(int8_t)(hash >> 29 & 1), (int8_t)(hash >> 30 & 127)},
                         .menu = hash >> 37 & 127,
                         .pointer_x = (int16_t)(hash >> 44 & 1023),
                         .pointer_y = (int16_t)(hash >> 54)};
}

static void produce(struct End *end, int player) {
    int tick = end->streams.counts[player];
    if (tick < end->streams.confirmed + MAX_AHEAD) {
        pf__streams_add(&end->streams, player, input_of(player, tick));
    }
}

static void confirm(Streams *streams) {
    for (; streams->confirmed < pf__streams_known(streams); streams->confirmed++) {
        int tick = streams->confirmed;
        for (int player = 0; player < streams->players; player++) {
            assert_true(
                same_input(pf__streams_input(streams, player, tick), input_of(player, tick)));
        }
        streams->checks[tick % RING_TICKS] = (uint16_t)(tick * 7);
    }
}

static Message said_by(const struct End *end) {
    Message message;
    pf__streams_write(&end->streams, &end->exchange, &message);
    return message;
}

static bool hear(struct End *end, Message message) {
    int desync = 0;
    return pf__streams_read(&end->streams, &end->exchange, &message, &desync) &&
           desync == NO_DESYNC;
}

TEST(all_input_arrives_through_loss_and_past_the_wrap_of_ticks) {
    begin();
    pf_rng rng = pf_rng_seed(1);
    while (guest.exchange.agreed < 70000) {
        produce(&host, 0), produce(&host, 2), produce(&guest, 1);
        assert_true(pf_rng_range(&rng, 0, 9) > 0 || hear(&guest, said_by(&host)));
        assert_true(pf_rng_range(&rng, 0, 9) > 0 || hear(&host, said_by(&guest)));
        confirm(&host.streams), confirm(&guest.streams);
    }
}

TEST(a_guest_cannot_speak_for_another_or_claim_what_it_may_not) {
    begin();
    struct End liar = guest;
    liar.exchange.guest = 2;
    produce(&liar, 2);
    assert_false(hear(&host, said_by(&liar)));
    PlayerInput wrong[] = {{.actions = 0x100}, {.is_absent = true},   {.stick_x = -128},
                           {.aim_y = -128},    {.triggers = {0, -1}}, {.menu = 128}};
    for (int i = 0; i < PF_COUNT(wrong); i++) {
        liar = guest;
        pf__streams_add(&liar.streams, 1, wrong[i]);
        assert_false(hear(&host, said_by(&liar)));
    }
    liar = guest;
    liar.streams.counts[1] = RING_TICKS;
    assert_false(hear(&host, said_by(&liar)));
    assert_memory_equal(host.streams.counts, (int[PF_MAX_PLAYERS]){0}, sizeof host.streams.counts);
}

TEST(a_mangled_message_is_taken_whole_or_not_at_all) {
    pf_rng rng = pf_rng_seed(2);
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        begin();
        for (int tick = 0; tick < 30; tick++) {
            produce(&host, 0), produce(&guest, 1);
        }
        Message message = said_by(&guest);
        message.bytes[pf_rng_range(&rng, 0, (int)message.size - 1)] = (uint8_t)pf_rng_next(&rng);
        message.size -= (size_t)pf_rng_range(&rng, 0, 9) / 9;
        bool is_taken = hear(&host, message);
        refused += !is_taken;
        assert_true(is_taken || host.streams.counts[1] == 0);
        assert_int_equal(host.streams.counts[0], 30);
        assert_int_equal(host.streams.counts[2], 0);
    }
    assert_in_range(refused, 1000, 2999);
}

/* ---- Handshake and guesses ---- */

TEST(handshake_come_back_as_written_and_a_cut_roster_is_refused) {
    Handshake handshake = {{2, 0, 1, {"Ann", "Bé"}}, true, 500, {.seed = UINT64_MAX}};
    Message message;
    assert_true(pf__handshake_write(&handshake, &message));
    Handshake read = {0};
    assert_true(pf__handshake_read(&read, &message));
    assert_memory_equal(&read.roster, &handshake.roster, sizeof handshake.roster);
    assert_true(read.start.seed == UINT64_MAX && read.tick_limit == 500);
    while (message.size-- > 0) {
        assert_false(pf__handshake_read(&(Handshake){0}, &message));
    }
}

TEST(a_desync_comes_back_as_written_and_an_unsound_one_changes_nothing) {
    Desync desync = {LONGEST_MATCH, 3, {UINT8_MAX, {[UINT8_MAX - 1] = 9}}, {2, {7, 8}}};
    Message message;
    pf__desync_write(&desync, &message);
    Desync read = {0};
    assert_true(pf__desync_read(&read, &message));
    while (message.size-- > 0) {
        assert_false(pf__desync_read(&read, &message));
    }
    const Desync wrong[] = {{-1, 1}, {5, 0}, {5, PF_MAX_PLAYERS}};
    for (int i = 0; i < PF_COUNT(wrong); i++) {
        pf__desync_write(&wrong[i], &message);
        assert_false(pf__desync_read(&read, &message));
    }
    assert_memory_equal(&read, &desync, sizeof desync);
}

static int guesses_allowed_in_a_minute(uint32_t addresses) {
    Guesses guesses = {0};
    int allowed = 0;
    for (int64_t now = 1000000; now < 1060000; now++) {
        uint32_t address = (uint32_t)now % addresses + 1;
        if (pf__may_guess(&guesses, address, now)) {
            pf__note_wrong_guess(&guesses, address, now);
            allowed++;
        }
    }
    return allowed;
}

TEST(wrong_guesses_are_rationed_for_one_address_and_for_all) {
    assert_int_equal(guesses_allowed_in_a_minute(1), 3 + 11);
    assert_int_equal(guesses_allowed_in_a_minute(50000), 20 + 59);
}

/* ---- Encrypts ---- */

TEST(only_one_who_knows_the_code_can_decrypt_and_only_once) {
#if PF_HAVE_NET
    assert_true(pf__cipher_start());
    const char *codes[] = {"k7p q2m", "K7P-Q2N"};
    for (int wrong = 0; wrong < 2; wrong++) {
        char code[CODE_SIZE];
        Cipher near;
        Cipher far;
        assert_true(pf__code_normal(code, "K7P-Q2M") && pf__cipher_offer(&near, code, NULL));
        assert_true(pf__code_normal(code, codes[wrong]) && pf__cipher_offer(&far, code, near.salt));
        assert_false(pf__cipher_agree(&near, (uint8_t[SHARE_BYTES]){0}, false));
        assert_true(pf__cipher_agree(&near, far.share, false) &&
                    pf__cipher_agree(&far, near.share, true));
        Message encrypted = {5, false, "hello"};
        pf__encrypt(&near, &encrypted);
        Message copies[] = {encrypted, encrypted, encrypted, encrypted};
        copies[0].bytes[1] ^= 1;
        assert_false(pf__decrypt(&far, &copies[0]));
        assert_false(pf__decrypt(&near, &copies[1]));
        assert_int_equal(pf__decrypt(&far, &copies[2]), !wrong);
        assert_int_equal(memcmp(copies[2].bytes, "hello", 5) == 0, !wrong);
        assert_false(pf__decrypt(&far, &copies[3]));
    }
#else
    skip();
#endif
}

RUN_TESTS(cmocka_unit_test(all_input_arrives_through_loss_and_past_the_wrap_of_ticks),
          cmocka_unit_test(a_guest_cannot_speak_for_another_or_claim_what_it_may_not),
          cmocka_unit_test(a_mangled_message_is_taken_whole_or_not_at_all),
          cmocka_unit_test(handshake_come_back_as_written_and_a_cut_roster_is_refused),
          cmocka_unit_test(a_desync_comes_back_as_written_and_an_unsound_one_changes_nothing),
          cmocka_unit_test(wrong_guesses_are_rationed_for_one_address_and_for_all),
          cmocka_unit_test(only_one_who_knows_the_code_can_decrypt_and_only_once))
