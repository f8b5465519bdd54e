/* Pageflip: a kit for making 256-colour games. This header brings in all of it.
 *
 * Habits that hold throughout:
 * - Options come in a struct. A zero field means the default, and so does a NULL struct.
 * - A call that can fail returns false, NULL or a zero handle, and fills its pf_error (or NULL).
 * - A zero or stale handle harms nothing.
 * - Text is UTF-8. Positions are in pixels, x to the right and y down.
 */
#ifndef PF_PAGEFLIP_H
#define PF_PAGEFLIP_H

#include "pageflip/app.h"
#include "pageflip/assets.h"
#include "pageflip/base.h"
#include "pageflip/body.h"
#include "pageflip/camera.h"
#include "pageflip/canvas.h"
#include "pageflip/controls.h"
#include "pageflip/data.h"
#include "pageflip/draw.h"
#include "pageflip/effects.h"
#include "pageflip/fields.h"
#include "pageflip/files.h"
#include "pageflip/focus.h"
#include "pageflip/game.h"
#include "pageflip/image.h"
#include "pageflip/input.h"
#include "pageflip/lighting.h"
#include "pageflip/map.h"
#include "pageflip/map_file.h"
#include "pageflip/mixer.h"
#include "pageflip/model.h"
#include "pageflip/noise.h"
#include "pageflip/numbers.h"
#include "pageflip/online.h"
#include "pageflip/palette.h"
#include "pageflip/particles.h"
#include "pageflip/path.h"
#include "pageflip/people.h"
#include "pageflip/picture.h"
#include "pageflip/pool.h"
#include "pageflip/raycast.h"
#include "pageflip/saves.h"
#include "pageflip/scene.h"
#include "pageflip/script.h"
#include "pageflip/sight.h"
#include "pageflip/sound.h"
#include "pageflip/space.h"
#include "pageflip/spline.h"
#include "pageflip/terrain.h"
#include "pageflip/text.h"
#include "pageflip/timing.h"
#include "pageflip/town.h"
#include "pageflip/ui.h"
#include "pageflip/vectors.h"
#include "pageflip/world.h"

#endif
