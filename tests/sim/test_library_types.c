#include "sim/fields/library_types.h"
#include "support/support.h"

/* As after a reload, or the loading of a save, in which the array has become shorter. */
TEST(a_flow_that_is_cut_short_leads_nowhere) {
    const SavedType *type = pf__saved_types();
    while (strcmp(type->name, "pf_flow") != 0) {
        type++;
    }
    pf_gfx *gfx = pf_gfx_create(NULL, NULL);
    pf_terrain level = {
        gfx, pf_map_create(gfx, &(pf_map_desc){.column_count = 5, .row_count = 4}, NULL)};
    pf_flow flow[PF_FLOW(5, 4)];
    pf_flow_to_cells(flow, sizeof flow, &level, &(pf_point){4, 0}, 1, NULL);
    type->set_capacity(flow, sizeof flow);
    assert_int_equal(pf_flow_distance(flow, (pf_point){4, 3}), 3 * PF_STEP);
    type->set_capacity(flow, sizeof flow - sizeof flow[0]);
    assert_int_equal(pf_flow_distance(flow, (pf_point){4, 3}), PF_UNREACHED);
    pf_gfx_destroy(gfx);
}

RUN_TESTS(cmocka_unit_test(a_flow_that_is_cut_short_leads_nowhere))
