/* A whole match with no socket: two apps on two threads, over a transport in memory that loses
 * messages. The game is no struct, so all three seams have a stranger in them. */
#include "sim/heap_game.h"

#include <pthread.h>
#include <time.h>

#include "net/netplay.h"

enum { TICKS = 1500, QUEUE_SIZE = 256 };

typedef struct End {
    Transport transport;
    struct End *other;
    TransportEvent queue[QUEUE_SIZE];
    int taken, given, lost;
    pf_rng rng;
} End;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static End ends[2];

/* Only what may be lost is, when the queue is filling up. */
static void give(End *to, TransportEvent event, bool may_be_lost) {
    pthread_mutex_lock(&lock);
    if (may_be_lost && (pf_rng_range(&to->rng, 0, 3) == 0 || to->given - to->taken > 100)) {
        to->lost++;
    } else {
        to->queue[to->given++ % QUEUE_SIZE] = event;
    }
    pthread_mutex_unlock(&lock);
}

static bool poll_event(Transport *transport, TransportEvent *event) {
    End *end = (End *)transport;
    pthread_mutex_lock(&lock);
    bool has_event = end->taken < end->given;
    if (has_event) {
        *event = end->queue[end->taken++ % QUEUE_SIZE];
    }
    pthread_mutex_unlock(&lock);
    return has_event;
}

static void send_message(Transport *transport, int link, const Message *message) {
    give(((End *)transport)->other, (TransportEvent){LINK_EVENT_MESSAGE, link, .message = *message},
         !message->is_reliable);
}

static void close_link(Transport *transport, int link, uint32_t word) {
    give(((End *)transport)->other, (TransportEvent){LINK_EVENT_CLOSED, link, .word = word}, false);
    give((End *)transport, (TransportEvent){LINK_EVENT_CLOSED, link}, false);
}

static void wait_for_event(Transport *transport, int milliseconds) {
    (void)transport;
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 250000L}, NULL);
}

static int ping(Transport *transport, int link) {
    (void)transport, (void)link;
    return 0;
}

static void do_nothing(Transport *transport) { (void)transport; }

static Transport *open_end(const char *place, bool listens, pf_error *error) {
    (void)place, (void)error;
    return &ends[listens].transport;
}

typedef struct Player {
    bool is_host;
    int status, ticks;
    uint64_t hash;
} Player;

static void *play(void *context) {
    Player *player = context;
    HeapGame game;
    char flags[64];
    snprintf(flags, sizeof flags, "--monkey %d --ticks %d", 1 + player->is_host, TICKS);
    pf_app *app = open_heap_game(&game, flags);
#if PF_HAVE_NET
    Netplay net;
    Form form = {0};
    pf__netplay_init(&net, sim_of(app), &form,
                     &(NetOptions){player->is_host ? "here" : NULL, player->is_host ? NULL : "here",
                                   "word", .is_unattended = true, .open_transport = open_end});
    pf__app_set_source(app, &net.source);
    pf__app_run(app);
#endif
    player->ticks = pf_tick(app);
    player->hash = pf__game_hash(sim_of(app), NULL);
    player->status = pf_close(app);
    pf__buffer_free(&game.list);
    return NULL;
}

TEST(two_apps_agree_over_a_transport_that_loses_messages) {
    if (!PF_HAVE_NET) {
        exit(77);
    }
    Player players[2] = {{.is_host = false}, {.is_host = true}};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) {
        ends[i] = (End){
            {poll_event, send_message, do_nothing, close_link, wait_for_event, ping, do_nothing},
            &ends[!i],
            .rng = pf_rng_seed((uint64_t)i)};
        give(&ends[i], (TransportEvent){LINK_EVENT_OPENED}, false);
    }
    for (int i = 0; i < 2; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, play, &players[i]), 0);
    }
    for (int i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(players[i].status, 0);
        assert_int_equal(players[i].ticks, TICKS);
    }
    assert_true(ends[0].lost + ends[1].lost > 0);
    assert_int_equal(players[0].hash, players[1].hash);
}

RUN_TESTS(cmocka_unit_test(two_apps_agree_over_a_transport_that_loses_messages))
