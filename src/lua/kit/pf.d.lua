---@meta
-- Made by scripts/make_lua_kit.py. It only describes `pf` to an editor, and is never run.

---@class pf
pf = {}

---@alias pf.color {r: integer, g: integer, b: integer}|integer[]|string

---@type integer
pf.MAX_IMAGE_SIDE = nil
---over all frames
---@type integer
pf.MAX_IMAGE_PIXELS = nil
---@type integer
pf.MAX_SCREEN_WIDTH = nil
---@type integer
pf.MAX_SCREEN_HEIGHT = nil
---@type integer
pf.MAX_ASSET_BYTES = nil
---@type integer
pf.MAX_STATE_BYTES = nil
---@type integer
pf.MAX_DISTANCE = nil
---left to right
---@type integer
pf.LINEAR = nil
---each row as four runs in turn; run p holds its pixels with x mod 4 = p
---@type integer
pf.PLANAR = nil
---@type integer
pf.FLIP_X = nil
---@type integer
pf.FLIP_Y = nil
---swaps x and y
---@type integer
pf.FLIP_DIAGONAL = nil
---clockwise
---@type integer
pf.TURN_90 = nil
---@type integer
pf.TURN_180 = nil
---@type integer
pf.TURN_270 = nil
---@type integer
pf.COPY = nil
---@type integer
pf.AND = nil
---@type integer
pf.OR = nil
---@type integer
pf.XOR = nil
---an ordered pattern of dots thickens
---@type integer
pf.TRANSITION_DITHER = nil
---dots fall at random
---@type integer
pf.TRANSITION_DISSOLVE = nil
---an edge crosses the picture
---@type integer
pf.TRANSITION_WIPE = nil
---slats close
---@type integer
pf.TRANSITION_BLINDS = nil
---a wave of diamonds swells across it
---@type integer
pf.TRANSITION_DIAMONDS = nil
---a circle closes on a point
---@type integer
pf.TRANSITION_IRIS = nil
---its pixels grow into blocks, which drop out
---@type integer
pf.TRANSITION_MOSAIC = nil
---its columns slide down
---@type integer
pf.TRANSITION_MELT = nil
---@type integer
pf.MAX_BLUR = nil
---the one to draw on
---@type integer
pf.BACK = nil
---the one on show
---@type integer
pf.FRONT = nil
---what each draw starts from; paint it at the top of a file
---@type integer
pf.BACKGROUND = nil
---@type integer
pf.SPARE = nil
---@type integer
pf.MAX_IMAGE_FRAMES = nil
---@type integer
pf.FORWARD = nil
---@type integer
pf.REVERSE = nil
---@type integer
pf.PING_PONG = nil
---@type integer
pf.PING_PONG_REVERSE = nil
---@type integer
pf.MAX_PLAYERS = nil
---@type integer
pf.MAX_OWN_ACTIONS = nil
---@type integer
pf.MAX_ACTIONS = nil
---@type integer
pf.ANY_PLAYER = nil
---@type integer
pf.MAX_NAME_CHARACTERS = nil
---@type integer
pf.MAX_NAME_BYTES = nil
---arrows, or WASD for the second or only player; pad and stick
---@type integer
pf.LEFT = nil
---@type integer
pf.RIGHT = nil
---@type integer
pf.UP = nil
---@type integer
pf.DOWN = nil
---Enter or Space; the pad's A
---@type integer
pf.CONFIRM = nil
---Escape; the pad's B
---@type integer
pf.CANCEL = nil
---Escape or P; the pad's Start
---@type integer
pf.PAUSE = nil
---@type integer
pf.KEY_NONE = nil
---@type integer
pf.KEY_A = nil
---@type integer
pf.KEY_B = nil
---@type integer
pf.KEY_C = nil
---@type integer
pf.KEY_D = nil
---@type integer
pf.KEY_E = nil
---@type integer
pf.KEY_F = nil
---@type integer
pf.KEY_G = nil
---@type integer
pf.KEY_H = nil
---@type integer
pf.KEY_I = nil
---@type integer
pf.KEY_J = nil
---@type integer
pf.KEY_K = nil
---@type integer
pf.KEY_L = nil
---@type integer
pf.KEY_M = nil
---@type integer
pf.KEY_N = nil
---@type integer
pf.KEY_O = nil
---@type integer
pf.KEY_P = nil
---@type integer
pf.KEY_Q = nil
---@type integer
pf.KEY_R = nil
---@type integer
pf.KEY_S = nil
---@type integer
pf.KEY_T = nil
---@type integer
pf.KEY_U = nil
---@type integer
pf.KEY_V = nil
---@type integer
pf.KEY_W = nil
---@type integer
pf.KEY_X = nil
---@type integer
pf.KEY_Y = nil
---@type integer
pf.KEY_Z = nil
---@type integer
pf.KEY_1 = nil
---@type integer
pf.KEY_2 = nil
---@type integer
pf.KEY_3 = nil
---@type integer
pf.KEY_4 = nil
---@type integer
pf.KEY_5 = nil
---@type integer
pf.KEY_6 = nil
---@type integer
pf.KEY_7 = nil
---@type integer
pf.KEY_8 = nil
---@type integer
pf.KEY_9 = nil
---@type integer
pf.KEY_0 = nil
---@type integer
pf.KEY_ENTER = nil
---@type integer
pf.KEY_ESCAPE = nil
---@type integer
pf.KEY_BACKSPACE = nil
---@type integer
pf.KEY_TAB = nil
---@type integer
pf.KEY_SPACE = nil
---@type integer
pf.KEY_MINUS = nil
---@type integer
pf.KEY_EQUALS = nil
---@type integer
pf.KEY_LEFT_BRACKET = nil
---@type integer
pf.KEY_RIGHT_BRACKET = nil
---@type integer
pf.KEY_BACKSLASH = nil
---@type integer
pf.KEY_SEMICOLON = nil
---@type integer
pf.KEY_APOSTROPHE = nil
---@type integer
pf.KEY_GRAVE = nil
---@type integer
pf.KEY_COMMA = nil
---@type integer
pf.KEY_PERIOD = nil
---@type integer
pf.KEY_SLASH = nil
---@type integer
pf.KEY_CAPS_LOCK = nil
---@type integer
pf.KEY_F1 = nil
---@type integer
pf.KEY_F2 = nil
---@type integer
pf.KEY_F3 = nil
---@type integer
pf.KEY_F4 = nil
---@type integer
pf.KEY_F5 = nil
---@type integer
pf.KEY_F6 = nil
---@type integer
pf.KEY_F7 = nil
---@type integer
pf.KEY_F8 = nil
---@type integer
pf.KEY_F9 = nil
---@type integer
pf.KEY_F10 = nil
---@type integer
pf.KEY_F11 = nil
---@type integer
pf.KEY_F12 = nil
---@type integer
pf.KEY_PRINT_SCREEN = nil
---@type integer
pf.KEY_SCROLL_LOCK = nil
---@type integer
pf.KEY_PAUSE = nil
---@type integer
pf.KEY_INSERT = nil
---@type integer
pf.KEY_HOME = nil
---@type integer
pf.KEY_PAGE_UP = nil
---@type integer
pf.KEY_DELETE = nil
---@type integer
pf.KEY_END = nil
---@type integer
pf.KEY_PAGE_DOWN = nil
---@type integer
pf.KEY_RIGHT = nil
---@type integer
pf.KEY_LEFT = nil
---@type integer
pf.KEY_DOWN = nil
---@type integer
pf.KEY_UP = nil
---@type integer
pf.KEY_NUM_LOCK = nil
---@type integer
pf.KEY_KP_DIVIDE = nil
---@type integer
pf.KEY_KP_MULTIPLY = nil
---@type integer
pf.KEY_KP_MINUS = nil
---@type integer
pf.KEY_KP_PLUS = nil
---@type integer
pf.KEY_KP_ENTER = nil
---@type integer
pf.KEY_KP_1 = nil
---@type integer
pf.KEY_KP_2 = nil
---@type integer
pf.KEY_KP_3 = nil
---@type integer
pf.KEY_KP_4 = nil
---@type integer
pf.KEY_KP_5 = nil
---@type integer
pf.KEY_KP_6 = nil
---@type integer
pf.KEY_KP_7 = nil
---@type integer
pf.KEY_KP_8 = nil
---@type integer
pf.KEY_KP_9 = nil
---@type integer
pf.KEY_KP_0 = nil
---@type integer
pf.KEY_KP_PERIOD = nil
---@type integer
pf.KEY_ISO_BACKSLASH = nil
---@type integer
pf.KEY_MENU = nil
---@type integer
pf.KEY_LEFT_CTRL = nil
---@type integer
pf.KEY_LEFT_SHIFT = nil
---@type integer
pf.KEY_LEFT_ALT = nil
---@type integer
pf.KEY_LEFT_GUI = nil
---@type integer
pf.KEY_RIGHT_CTRL = nil
---@type integer
pf.KEY_RIGHT_SHIFT = nil
---@type integer
pf.KEY_RIGHT_ALT = nil
---@type integer
pf.KEY_RIGHT_GUI = nil
---@type integer
pf.MOUSE_LEFT = nil
---@type integer
pf.MOUSE_MIDDLE = nil
---@type integer
pf.MOUSE_RIGHT = nil
---as large as fits, with square pixels
---@type integer
pf.SCALE_SQUARE = nil
---the shape of an old monitor, which makes 320x200's pixels tall
---@type integer
pf.SCALE_4_3 = nil
---by a whole number
---@type integer
pf.SCALE_WHOLE = nil
---@type integer
pf.POINTER_SHOWN = nil
---@type integer
pf.POINTER_HIDDEN = nil
---hidden and held in the window, with motion that has no edge
---@type integer
pf.POINTER_RELATIVE = nil
---@type integer
pf.MAX_LAMP_RADIUS = nil
---@type integer
pf.MAX_SHADE_LIGHTS = nil
---in cells
---@type integer
pf.MAX_MAP_SIDE = nil
---of all kinds, groups too
---@type integer
pf.MAX_MAP_LAYERS = nil
---over all tile layers
---@type integer
pf.MAX_MAP_CELLS = nil
---of groups in groups
---@type integer
pf.MAX_MAP_DEPTH = nil
---tile numbers are below this
---@type integer
pf.MAX_MAP_TILES = nil
---@type integer
pf.TILE_TURN_120 = nil
---@type integer
pf.MAP_ORTHOGONAL = nil
---diamonds: columns count down to the right, and rows down to the left
---@type integer
pf.MAP_ISOMETRIC = nil
---diamonds that fill a rectangle: every other row is shifted by a half
---@type integer
pf.MAP_STAGGERED = nil
---hexagons that are shifted in the same way
---@type integer
pf.MAP_HEXAGONAL = nil
---@type integer
pf.SHAPE_EMPTY = nil
---@type integer
pf.SHAPE_SOLID = nil
---stops only what comes down onto its top edge
---@type integer
pf.SHAPE_ONE_WAY = nil
---@type integer
pf.SHAPE_LADDER = nil
---a ladder with none above it: also one-way. `pf.shape_at` gives this.
---@type integer
pf.SHAPE_LADDER_TOP = nil
---solid beneath a straight floor
---@type integer
pf.SHAPE_SLOPE = nil
---@type integer
pf.JOIN_NONE = nil
---16 tiles: add 1 if it goes on upwards, 2 to the right, 4 down and 8 left
---@type integer
pf.JOIN_SIDES = nil
---47 tiles, with inner corners: see docs/maps.md
---@type integer
pf.JOIN_BLOB = nil
---16 tiles, from one ground to another that meets it inside cells: add 1 if that has the top right corner, and 2, 4 and 8 on clockwise
---@type integer
pf.JOIN_CORNERS = nil
---@type integer
pf.LAYER_TILES = nil
---@type integer
pf.LAYER_IMAGE = nil
---@type integer
pf.LAYER_OBJECTS = nil
---@type integer
pf.LAYER_GROUP = nil
---@type integer
pf.OBJECT_BOX = nil
---@type integer
pf.OBJECT_POINT = nil
---@type integer
pf.OBJECT_ELLIPSE = nil
---@type integer
pf.OBJECT_POLYGON = nil
---@type integer
pf.OBJECT_POLYLINE = nil
---@type integer
pf.OBJECT_TILE = nil
---@type integer
pf.OBJECT_TEXT = nil
---@type integer
pf.UNSEEN = nil
---@type integer
pf.REMEMBERED = nil
---@type integer
pf.IN_SIGHT = nil
---frames a second of an app's sound; a frame is left, then right
---@type integer
pf.SOUND_RATE = nil
---see `pf.play_options`
---@type integer
pf.MAX_CHANNELS = nil
---of a module; MIDI has 16
---@type integer
pf.MAX_SONG_CHANNELS = nil
---@type integer
pf.WAVEFORM_FRAMES = nil
---@type integer
pf.WAVE_SQUARE = nil
---@type integer
pf.WAVE_TRIANGLE = nil
---@type integer
pf.WAVE_SAW = nil
---@type integer
pf.WAVE_SINE = nil
---@type integer
pf.WAVE_NOISE = nil
---@type integer
pf.SOUND_BLIP = nil
---@type integer
pf.SOUND_JUMP = nil
---@type integer
pf.SOUND_COIN = nil
---@type integer
pf.SOUND_LASER = nil
---@type integer
pf.SOUND_EXPLOSION = nil
---@type integer
pf.SOUND_HIT = nil
---@type integer
pf.SOUND_THUD = nil
---@type integer
pf.SOUND_POWER_UP = nil
---@type integer
pf.SOUND_LOSE = nil
---to loop
---@type integer
pf.SOUND_ENGINE = nil
---@type integer
pf.MAX_MODEL_POINTS = nil
---over all faces
---@type integer
pf.MAX_MODEL_CORNERS = nil
---@type integer
pf.MAX_FACE_CORNERS = nil
---lights each pixel
---@type integer
pf.SHADE_PHONG = nil
---lights each corner
---@type integer
pf.SHADE_GOURAUD = nil
---lights each face
---@type integer
pf.SHADE_FLAT = nil
---keeps colours and texels as they are, but for fog
---@type integer
pf.SHADE_NONE = nil
---environment mapping: the style's texture is a picture of a shiny ball
---@type integer
pf.SHADE_MIRROR = nil
---the edges of its faces
---@type integer
pf.SHADE_WIRE = nil
---@type integer
pf.MAX_OCTAVES = nil
---@type integer
pf.BLACK = nil
---@type integer
pf.BLUE = nil
---@type integer
pf.GREEN = nil
---@type integer
pf.CYAN = nil
---@type integer
pf.RED = nil
---@type integer
pf.MAGENTA = nil
---@type integer
pf.BROWN = nil
---@type integer
pf.LIGHT_GRAY = nil
---@type integer
pf.DARK_GRAY = nil
---@type integer
pf.LIGHT_BLUE = nil
---@type integer
pf.LIGHT_GREEN = nil
---@type integer
pf.LIGHT_CYAN = nil
---@type integer
pf.LIGHT_RED = nil
---@type integer
pf.LIGHT_MAGENTA = nil
---@type integer
pf.YELLOW = nil
---@type integer
pf.WHITE = nil
---@type integer
pf.LIGHT_LEVELS = nil
---glass, water
---@type integer
pf.BLEND_MIX = nil
---glows
---@type integer
pf.BLEND_ADD = nil
---shadows, stains
---@type integer
pf.BLEND_MULTIPLY = nil
---as a cost: there is no way through
---@type integer
pf.BLOCKED = nil
---in cells
---@type integer
pf.MAX_WALKER_SIDE = nil
---the distance of one straight step that costs 1
---@type integer
pf.STEP = nil
---the distance of a wall, or of a cell with no way within range
---@type integer
pf.UNREACHED = nil
---@type integer
pf.NOBODY = nil
---@type integer
pf.MINUTES_A_DAY = nil
---@type integer
pf.FACE_NONE = nil
---@type integer
pf.FACE_DOWN = nil
---@type integer
pf.FACE_LEFT = nil
---@type integer
pf.FACE_RIGHT = nil
---@type integer
pf.FACE_UP = nil
---@type integer
pf.NO_DEALING = nil
---@type integer
pf.TALK = nil
---@type integer
pf.TRADE = nil
---@type integer
pf.FIGHT = nil
---`who` turned to the next line of their day, at the place `name`
---@type integer
pf.NEWS_SET_OUT = nil
---reached the place `name`, or with "" the spot that they were sent to
---@type integer
pf.NEWS_ARRIVED = nil
---found no way there
---@type integer
pf.NEWS_LOST = nil
---opened a door, or began to use a thing, of class `name` at `spot`
---@type integer
pf.NEWS_USED = nil
---went through an exit, and came out at the place `name`
---@type integer
pf.NEWS_ENTERED = nil
---ended a step of `pf.step_person`
---@type integer
pf.NEWS_STEPPED = nil
---was stopped in such a step by `other`, or by a wall, at `spot`
---@type integer
pf.NEWS_BUMPED = nil
---began a `dealing` with `other`; in a trade, `who` sells `name`
---@type integer
pf.NEWS_MET = nil
---ended it; `who` won `amount` coins, or took that much of `other`'s health
---@type integer
pf.NEWS_PARTED = nil
---enough people have gathered for the task `name`; `who` is one of them
---@type integer
pf.NEWS_TASK_BEGAN = nil
---@type integer
pf.NEWS_TASK_DONE = nil
---@type integer
pf.TARGET_NEAREST = nil
---the least health
---@type integer
pf.TARGET_WEAKEST = nil
---the highest score; never a negative one
---@type integer
pf.TARGET_OWN = nil
---indices stay, plus `first_index`; true colour is matched
---@type integer
pf.KEEP_INDICES = nil
---each pixel takes the nearest colour in the range
---@type integer
pf.MATCH_COLORS = nil
---the picture's colours are written into the range: in their own order if they fit, else packed together, else reduced. In load, they keep clear of colours that earlier pictures show, if there is room.
---@type integer
pf.ADOPT_COLORS = nil
---cells; what is farther away may be neither seen nor hit
---@type integer
pf.MAZE_RANGE = nil
---in sight at once; the farthest are left out
---@type integer
pf.MAX_MAZE_SPRITES = nil
---@type integer
pf.HIT_NOTHING = nil
---@type integer
pf.HIT_WALL = nil
---@type integer
pf.HIT_DOOR = nil
---@type integer
pf.HIT_SPRITE = nil
---@type integer
pf.MAX_LABEL_BYTES = nil
---@type integer
pf.SLOT_EMPTY = nil
---@type integer
pf.SLOT_READY = nil
---of a version that cannot be opened; it is kept
---@type integer
pf.SLOT_REFUSED = nil
---it is kept under another name
---@type integer
pf.SLOT_DAMAGED = nil
---@type integer
pf.KEEP_PAN = nil
---@type integer
pf.PERSPECTIVE = nil
---x to the right and z up, whatever the distance
---@type integer
pf.ORTHOGRAPHIC = nil
---x to the right and y + z up
---@type integer
pf.ISOMETRIC = nil
---@type integer
pf.MAX_TEXT_BYTES = nil
---@type integer
pf.ALIGN_LEFT = nil
---@type integer
pf.ALIGN_CENTER = nil
---@type integer
pf.ALIGN_RIGHT = nil
---@type integer
pf.EASE_LINEAR = nil
---@type integer
pf.EASE_IN_SINE = nil
---@type integer
pf.EASE_OUT_SINE = nil
---@type integer
pf.EASE_IN_OUT_SINE = nil
---@type integer
pf.EASE_IN_QUAD = nil
---@type integer
pf.EASE_OUT_QUAD = nil
---@type integer
pf.EASE_IN_OUT_QUAD = nil
---@type integer
pf.EASE_IN_CUBIC = nil
---@type integer
pf.EASE_OUT_CUBIC = nil
---@type integer
pf.EASE_IN_OUT_CUBIC = nil
---@type integer
pf.EASE_IN_QUINT = nil
---@type integer
pf.EASE_OUT_QUINT = nil
---@type integer
pf.EASE_IN_OUT_QUINT = nil
---@type integer
pf.EASE_IN_CIRC = nil
---@type integer
pf.EASE_OUT_CIRC = nil
---@type integer
pf.EASE_IN_OUT_CIRC = nil
---@type integer
pf.EASE_IN_BACK = nil
---@type integer
pf.EASE_OUT_BACK = nil
---overshoots by a tenth
---@type integer
pf.EASE_IN_OUT_BACK = nil
---@type integer
pf.EASE_IN_ELASTIC = nil
---@type integer
pf.EASE_OUT_ELASTIC = nil
---swings like a spring
---@type integer
pf.EASE_IN_OUT_ELASTIC = nil
---@type integer
pf.EASE_IN_BOUNCE = nil
---@type integer
pf.EASE_OUT_BOUNCE = nil
---@type integer
pf.EASE_IN_OUT_BOUNCE = nil
---@type integer
pf.MAX_MENU_ITEMS = nil
---of the title and all items, with a zero after each
---@type integer
pf.MAX_MENU_BYTES = nil
---@type integer
pf.CANCELLED = nil
---@type integer
pf.ANCHOR_CENTER = nil
---@type integer
pf.ANCHOR_TOP_LEFT = nil
---@type integer
pf.ANCHOR_TOP_RIGHT = nil
---@type integer
pf.ANCHOR_BOTTOM_LEFT = nil
---@type integer
pf.ANCHOR_BOTTOM_RIGHT = nil
---@type integer
pf.MAX_SPEAKER_BYTES = nil
---@type integer
pf.MAX_SPEECH_BYTES = nil

---@alias pf.color_use integer|"keep_indices"|"match_colors"|"adopt_colors"

---@alias pf.shape_kind integer|"empty"|"solid"|"one_way"|"ladder"|"ladder_top"|"slope"

---@alias pf.joining integer|"none"|"sides"|"blob"|"corners"

---@alias pf.orientation integer|"orthogonal"|"isometric"|"staggered"|"hexagonal"

---@alias pf.wave integer|"square"|"triangle"|"saw"|"sine"|"noise"

---@alias pf.pixel_order integer|"linear"|"planar"

---@alias pf.key integer|"none"|"a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"m"|"n"|"o"|"p"|"q"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"0"|"enter"|"escape"|"backspace"|"tab"|"space"|"minus"|"equals"|"left_bracket"|"right_bracket"|"backslash"|"semicolon"|"apostrophe"|"grave"|"comma"|"period"|"slash"|"caps_lock"|"f1"|"f2"|"f3"|"f4"|"f5"|"f6"|"f7"|"f8"|"f9"|"f10"|"f11"|"f12"|"print_screen"|"scroll_lock"|"pause"|"insert"|"home"|"page_up"|"delete"|"end"|"page_down"|"right"|"left"|"down"|"up"|"num_lock"|"kp_divide"|"kp_multiply"|"kp_minus"|"kp_plus"|"kp_enter"|"kp_1"|"kp_2"|"kp_3"|"kp_4"|"kp_5"|"kp_6"|"kp_7"|"kp_8"|"kp_9"|"kp_0"|"kp_period"|"iso_backslash"|"menu"|"left_ctrl"|"left_shift"|"left_alt"|"left_gui"|"right_ctrl"|"right_shift"|"right_alt"|"right_gui"

---@alias pf.mouse_button integer|"left"|"middle"|"right"

---@alias pf.pointer_mode integer|"shown"|"hidden"|"relative"

---@alias pf.align integer|"left"|"center"|"right"

---@alias pf.operation integer|"copy"|"and"|"or"|"xor"

---@alias pf.transition_kind integer|"dither"|"dissolve"|"wipe"|"blinds"|"diamonds"|"iris"|"mosaic"|"melt"

---@alias pf.animation_direction integer|"forward"|"reverse"|"ping_pong"|"ping_pong_reverse"

---@alias pf.layer_kind integer|"tiles"|"image"|"objects"|"group"

---@alias pf.object_kind integer|"box"|"point"|"ellipse"|"polygon"|"polyline"|"tile"|"text"

---@alias pf.preset integer|"blip"|"jump"|"coin"|"laser"|"explosion"|"hit"|"thud"|"power_up"|"lose"|"engine"

---@alias pf.shading integer|"phong"|"gouraud"|"flat"|"none"|"mirror"|"wire"

---@alias pf.blend_mode integer|"mix"|"add"|"multiply"

---@alias pf.facing integer|"none"|"down"|"left"|"right"|"up"

---@alias pf.dealing integer|"no_dealing"|"talk"|"trade"|"fight"

---@alias pf.target_rule integer|"nearest"|"weakest"|"own"

---@alias pf.maze_hit_kind integer|"nothing"|"wall"|"door"|"sprite"

---@alias pf.slot_status integer|"empty"|"ready"|"refused"|"damaged"

---@alias pf.projection integer|"perspective"|"orthographic"|"isometric"

---@alias pf.easing integer|"linear"|"in_sine"|"out_sine"|"in_out_sine"|"in_quad"|"out_quad"|"in_out_quad"|"in_cubic"|"out_cubic"|"in_out_cubic"|"in_quint"|"out_quint"|"in_out_quint"|"in_circ"|"out_circ"|"in_out_circ"|"in_back"|"out_back"|"in_out_back"|"in_elastic"|"out_elastic"|"in_out_elastic"|"in_bounce"|"out_bounce"|"in_out_bounce"

---@alias pf.anchor integer|"center"|"top_left"|"top_right"|"bottom_left"|"bottom_right"

---@alias pf.news_kind integer|"set_out"|"arrived"|"lost"|"used"|"entered"|"stepped"|"bumped"|"met"|"parted"|"task_began"|"task_done"

---@alias pf.page_id integer|"back"|"front"|"background"|"spare"

---@alias pf.scaling integer|"square"|"4_3"|"whole"

---One frame of an image. `image[n]` is frame n, from 0.
---@class pf.image: userdata
---@field width number
---@field height number
---@field frame number
---@field frame_count number
---@field [number] pf.image
local image = {}

---Draws a frame with its top left corner at (x, y). It must not be the canvas's own pixels.
---@param x number
---@param y number
---@overload fun(self: pf.image, x: number, y: number, style?: pf.image_style)
---@overload fun(self: pf.image, at: table|userdata)
---@overload fun(self: pf.image, at: table|userdata, style?: pf.image_style)
function image:draw(x, y) end

---Draws a frame with its centre at (x, y), turned by `angle` and enlarged by `zoom` (1 keeps its size; 0 or less draws nothing). An odd side's centre is the middle of that pixel.
---@param x number
---@param y number
---@param angle number
---@param zoom? number
---@param style? pf.image_style
---@overload fun(self: pf.image, at: table|userdata, angle: number, zoom?: number, style?: pf.image_style)
function image:draw_rotated(x, y, angle, zoom, style) end

---Stretches a triangle of a frame over the pixels that `pf.fill_triangle` would fill. The style does not stretch it. Nothing is drawn if a corner is 16,384 or more from the viewport's top left, across or down.
---@param corners (table|userdata)[]
---@param style? pf.image_style
function image:draw_textured(corners, style) end

---Makes one index see-through in all frames, or none if `key` is negative.
---@param key number
function image:set_key(key) end

---A copy of a frame's pixels.
---@return pf.grid
function image:pixels() end

---The frame that a sprite sheet calls "coin" or "coin.png", or else the first of that animation. An unknown name gives frame 0 and a warning. It searches, so keep the result.
---@param name string
---@return pf.image
function image:find_frame(name) end

---Adds an animation to an image, or replaces the one of that name, in any letter case. All of it is copied.
---@param animation? pf.animation
---@return boolean
function image:animation_add(animation) end

---The frame to show `ticks` after an animation began. With no name, it plays all frames in a loop; an unknown one gives frame 0 and a warning.
---@param name? string
---@param ticks number
---@return pf.image
function image:animate(name, ticks) end

---Ticks until an animation comes to rest, or for one loop of an endless one; 0 if unknown.
---@param name? string
---@return integer
function image:animation_ticks(name) end

---Whether an image has an animation of that name. It never warns.
---@param name string
---@return boolean
function image:has_animation(name) end

---The slice that holds in this frame; all zero if there is none.
---@param name string
---@return pf.slice
function image:slice(name) end

---Rotates a canvas's palette as the image's file says it stands `ticks` after the start.
---@param ticks number
function image:cycle_colors(ticks) end

---A level plane at height z that reaches the horizon, unlit, with an image repeated every `size` units. A corner of the image lies on the origin, and its top towards +y.
---@param z number
---@param size number
function image:draw_floor(z, size) end

---Fills a box from an image of 3 x 3 equal parts: its corners once, the others repeated.
---@param box table|userdata
---@overload fun(self: pf.image, box_x: number, box_y: number, box_width: number, box_height: number)
function image:draw_border(box) end

---Draws a frame at the `x` and `y` of each item of a list, faster than a loop can. An item may also have a `frame` and a `flip` and, if `image` is nil, must have its own. Faster still is a table of lists: {x = xs, y = ys, frame = frames}.
---@param items table
---@param style? pf.image_style
function image:draw_images(items, style) end

---@class pf.image_options
---@field import? pf.import|false name, key, frames and colours
---@field file? pf.picture_options|false for BSAVE files and tile banks

---@class pf.import
---@field name? string|false of the image; default the asset's name, or none
---@field keyed? boolean|false makes a sprite, see-through where the file says, else at index 0
---@field key? number|false if not 0, the file's index to see through instead; implies `keyed`
---@field frame_width? number|false cuts a sheet into frames
---@field frame_height? number|false cuts a sheet into frames
---@field color_use? pf.color_use|false
---@field first_index? number|false the range of the palette to use; default up to its end
---@field index_count? number|false the range of the palette to use; default up to its end
---@field dither? boolean|false where colours have to be approximated

---What a file cannot say for itself.
---@class pf.picture_options
---@field screen? number|false BSAVE: its SCREEN mode, from 1 to 13; default worked out
---@field step? number|false BSAVE: bytes from one picture of a set to the next; likewise
---@field tile? table|userdata|false reads a file with no header as tiles of this size
---@field palette? pf.palette|false for a file with no colours of its own; default its mode's

---@class pf.size
---@field width integer
---@field height integer

---256 colours. `palette[index]` is one of them, to read or set.
---@class pf.palette: userdata
---@field [number] pf.color
local palette = {}

---Makes a table, and writes any shades into the palette. Call it at the top of a file.
---@param desc? pf.light_table_desc
---@return pf.light_table
function palette:light_table_build(desc) end

---Fills a range with the colours of `source` from `source_first` on. The two may overlap.
---@param first number
---@param count number
---@param source? pf.palette
---@param source_first? number
---@overload fun(self: pf.palette, first: number, count: number, source_first?: number)
function palette:copy(first, count, source, source_first) end

---Fills a range with an even gradient that starts and ends on the given colours.
---@param first number
---@param count number
---@param from pf.color
---@param to pf.color
function palette:ramp(first, count, from, to) end

---The same through any number of evenly spaced colours.
---@param first number
---@param count number
---@param colors pf.color[]
function palette:gradient(first, count, colors) end

---Moves a range towards one colour.
---@param first number
---@param count number
---@param to pf.color
---@param amount number
function palette:fade(first, count, to, amount) end

---Moves a range towards the same range of another palette.
---@param first number
---@param count number
---@param to pf.palette
---@param amount number
function palette:mix(first, count, to, amount) end

---Rotates a range: each colour moves up by `steps` indices, or down if that is negative.
---@param first number
---@param count number
---@param steps number
function palette:cycle(first, count, steps) end

---The index whose colour looks closest; the lowest one if several do.
---@param color pf.color
---@return integer
function palette:nearest_color(color) end

---Makes a remap that moves every colour towards one colour, as nearly as the palette allows.
---@param to pf.color
---@param amount number
---@return pf.remap
function palette:remap_tint(to, amount) end

---Makes a table for translucency. `amount` is the strength of what is drawn. Call it at the top of a file.
---@param mode? pf.blend_mode
---@param amount? number
---@return pf.blend
function palette:blend_build(mode, amount) end

---Makes a table that runs from all `dark` to the palette as lit by a lamp of colour `lamp`. Under a white lamp the last level changes nothing. Call it at the top of a file.
---@param dark pf.color
---@param lamp pf.color
---@return pf.light
function palette:light_build(dark, lamp) end

---Stops counting, and fills a range of a palette with the colours that serve those views best. Returns how many were set.
---@param first number
---@param count number
---@return integer
function palette:end_rehearsal(first, count) end

---Fills in a look of tinted glass and light text, as nearly as the palette allows.
---@param tint pf.color
---@return pf.look
function palette:look_build(tint) end

---Gives the palette in use all the colours of another.
function palette:set() end

---Sets one colour of a palette, and reads one. `palette[index]` does both too.
---@param index number
---@param color pf.color
function palette:set_color(index, color) end

---Sets one colour of a palette, and reads one. `palette[index]` does both too.
---@param index number
---@return pf.color
function palette:get_color(index) end

---@class pf.palette_options
---@field palette? pf.palette|false where the colours go; default the game's
---@field first_index? number|false the range that they may fill; default up to its end
---@field index_count? number|false the range that they may fill; default up to its end

---@class pf.font_options
---@field sheet? pf.image_options|false for a picture: its frame size and colours
---@field desc? pf.font_desc|false for a picture: all but `sheet`
---@field size? number|false The rest are for TrueType and the like; `smooth` and `ramp` suit a BMFont too. pixels to the em, up to 256; default a pixel font's own, else 16
---@field smooth? boolean|false mixes edges with what lies beneath. Set the game's palette first.
---@field ramp? number|false draws edges on this many indices, up to 64, which rise to the style's colour; or if negative, fall to it
---@field face? number|false which font of a collection, from 0

---@class pf.font_desc
---@field name? string|false replaces a font of that name; default none
---@field sheet? pf.image|string|false a frame for each character; copied. If solid, index 0 is the paper
---@field characters? string|false in the order of the frames; default Unicode's order, from space on
---@field proportional? boolean|false trims empty columns off each character; usually with a spacing
---@field colored? boolean|false keeps the sheet's indices, instead of drawing in one colour
---@field spacing? number|false pixels added between characters; may be negative

---With none, text is in the built-in one: 8x8 pixels, with all of Latin-1.
---@class pf.font: userdata

---A map as it is in play, with the tiles that have been changed, its platforms and its doors.
---@class pf.level: userdata
---@field width number in pixels
---@field height number in pixels
---@field column_count number
---@field row_count number
---@field tile_width number
---@field tile_height number
---@field platforms pf.platform[] the lifts and rafts that bodies meet; add to it as you like
local level = {}

---Whether a box is clear of walls, slopes and solid platforms.
---@param box table|userdata
---@return boolean
---@overload fun(self: pf.level, box_x: number, box_y: number, box_width: number, box_height: number): boolean
function level:box_fits(box) end

---How far a box could fall, up to `limit` pixels: to find a ledge, or to place a shadow.
---@param box table|userdata
---@param limit number
---@return integer
---@overload fun(self: pf.level, box_x: number, box_y: number, box_width: number, box_height: number, limit: number): integer
function level:floor_distance(box, limit) end

---Follows a line through every pixel that it crosses, until a wall, a slope or a platform stops it, or it comes down on a one-way floor. It cannot slip between two corners that touch.
---@param from table|userdata
---@param to table|userdata
---@return pf.ray
---@overload fun(self: pf.level, from_x: number, from_y: number, to_x: number, to_y: number): pf.ray
function level:cast_ray(from, to) end

---Whether such a line gets through, one-way floors aside. It is the same from either end.
---@param from table|userdata
---@param to table|userdata
---@return boolean
---@overload fun(self: pf.level, from_x: number, from_y: number, to_x: number, to_y: number): boolean
function level:line_of_sight(from, to) end

---A map's size, counts and properties.
---@return pf.map_info
function level:describe_map() end

---A layer's name, kind and properties.
---@param layer number|string
---@return pf.layer_info
function level:describe_layer(layer) end

---The first layer of that name, in any letter case; -1 if there is none.
---@param name string
---@return integer
function level:find_layer(name) end

---What a tile is, and how it looks at a tick.
---@param tile number
---@param tick? number
---@return pf.tile_info
function level:describe_tile(tile, tick) end

---The first tile of that class, in any letter case; 0 if there is none.
---@param class_name string
---@return integer
function level:find_tile(class_name) end

---An object by its position in the file, from 0; nil past the last.
---@param index number
---@return pf.object
function level:object_by_index(index) end

---The object with that id; nil if there is none.
---@param id number
---@return pf.object
function level:object_by_id(id) end

---Puts back the tiles of a level's file or text, and shuts its doors.
function level:restore_map() end

---The column and row that hold a pixel.
---@param x number
---@param y number
---@return pf.point
---@overload fun(self: pf.level, at: table|userdata): pf.point
function level:cell_at(x, y) end

---As `pf.find_object` and `pf.find_box`.
---@param name string
---@param previous? pf.object
---@return pf.object
function level:next_object(name, previous) end

---As `pf.find_object` and `pf.find_box`.
---@param name string
---@return pf.rect
function level:object_box(name) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param layer number|string
---@param column number
---@param row number
---@return integer
---@overload fun(self: pf.level, layer: number|string, at: table|userdata): integer
function level:tile_at(layer, column, row) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param column number
---@param row number
---@return pf.shape|pf.shape_kind
---@overload fun(self: pf.level, at: table|userdata): pf.shape|pf.shape_kind
function level:shape_at(column, row) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param box table|userdata
---@param class_name string
---@return pf.cell[]
---@overload fun(self: pf.level, box_x: number, box_y: number, box_width: number, box_height: number, class_name: string): pf.cell[]
function level:touched_tiles(box, class_name) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param layer number|string
---@param column number
---@param row number
---@param tile number
---@return boolean
---@overload fun(self: pf.level, layer: number|string, at: table|userdata, tile: number): boolean
function level:set_tile(layer, column, row, tile) end

---As `pf.draw_terrain` and `pf.draw_terrain_with`.
---@overload fun(self: pf.level, style?: pf.map_style)
function level:draw_map() end

---The cell that a box of pixels is mostly in; for a box larger than a cell, the top left one. On an isometric or hexagonal map, the cell under its middle.
---@param box table|userdata
---@return pf.point
---@overload fun(self: pf.level, box_x: number, box_y: number, box_width: number, box_height: number): pf.point
function level:cell_under(box) end

---A cell's pixels, or the box round them.
---@param cell table|userdata
---@return pf.rect
---@overload fun(self: pf.level, cell_x: number, cell_y: number): pf.rect
function level:cell_box(cell) end

---Finds a cheapest path, and lists its cells after `from`; nil if there is no way.
---@param from table|userdata
---@param to table|userdata
---@param options? pf.path_options
---@return pf.point[]?
---@overload fun(self: pf.level, from_x: number, from_y: number, to_x: number, to_y: number, options?: pf.path_options): pf.point[]?
function level:plan_path(from, to, options) end

---That path's first cell; `from` if it has none.
---@param from table|userdata
---@param to table|userdata
---@param options? pf.path_options
---@return pf.point
---@overload fun(self: pf.level, from_x: number, from_y: number, to_x: number, to_y: number, options?: pf.path_options): pf.point
function level:next_step(from, to, options) end

---A walker in the middle of an object or marker, at that object's angle.
---@param object pf.object
---@return pf.walker
function level:walker_on(object) end

---Moves a walker ahead and to its right, by up to 16 cells each, sliding along walls and round corners. Returns whether it touched any. With no maze, nothing is in its way.
---@param walker pf.walker
---@param ahead number
---@param right? number
---@return boolean
function level:maze_walk(walker, ahead, right) end

---Whether a cell stops walkers. Those outside the map do not.
---@param column number
---@param row number
---@return boolean
---@overload fun(self: pf.level, at: table|userdata): boolean
function level:maze_blocks(column, row) end

---Starts the door in a cell opening, to close after `ticks`, or never if that is negative.
---@param column number
---@param row number
---@param ticks number
---@overload fun(self: pf.level, at: table|userdata, ticks: number)
function level:open_door(column, row, ticks) end

---Keeps any door that a walker stands in from closing on this tick.
---@param walker pf.walker_fields|userdata
function level:hold_doors(walker) end

---Slides every door by one tick's `speed`; 0 means 1/32.
---@param speed? number
function level:move_doors(speed) end

---The first thing straight ahead of a walker, at any height. `sprites` may be nil. A sprite that the walker stands in is passed, so a shooter does not hit itself.
---@param from pf.walker_fields|userdata
---@param sprites? pf.maze_sprite[]
---@return pf.maze_hit
function level:maze_scan(from, sprites) end

---Fills the viewport, up to the size of the largest screen, with what a walker sees. The origin plays no part. From inside a wall, it sees out.
---@param viewer pf.walker_fields|userdata
---@param style? pf.maze_style
function level:draw_maze(viewer, style) end

---Whether `pf.look_from` would mark one cell. It reads only what lies between.
---@param from table|userdata
---@param to table|userdata
---@param options? pf.sight_options
---@return boolean
---@overload fun(self: pf.level, from_x: number, from_y: number, to_x: number, to_y: number, options?: pf.sight_options): boolean
function level:can_see(from, to, options) end

---Covers the cells that are not in sight, with the map's (0, 0) at the canvas's origin. For tall tiles on an isometric or hexagonal map, see `seen` in `pf.map_style`.
---@param seen pf.grid
---@param style? pf.fog_style
function level:draw_fog(seen, style) end

---Its map's size, counts and properties.
---@return pf.map_info
function level:describe() end

---A camera that fills the page, centred on a point as nearly as the map's bounds allow. Along an axis on which the map wraps, it has no bounds.
---@param x number
---@param y number
---@return pf.camera
---@overload fun(self: pf.level, at: table|userdata): pf.camera
function level:camera_on(x, y) end

---The next object after `previous` (nil to start) with this name or class; nil if there is none. Letter case is ignored, except in a name of one character.
---@param name string
---@param previous? pf.object
---@return pf.object
function level:find_object(name, previous) end

---The box of the first such object; all zero if there is none, with a warning if no loaded map knows the name.
---@param name string
---@return pf.rect
function level:find_box(name) end

---The pixel at a cell's middle. Here a cell is a `pf.point` of its column and row.
---@param cell table|userdata
---@return pf.point
---@overload fun(self: pf.level, cell_x: number, cell_y: number): pf.point
function level:cell_center(cell) end

---Its outline in pixels, clockwise: 4 or 6 corners.
---@param cell table|userdata
---@return pf.point[]
---@overload fun(self: pf.level, cell_x: number, cell_y: number): pf.point[]
function level:cell_corners(cell) end

---The map's cells that share a side with it, clockwise.
---@param cell table|userdata
---@return pf.point[]
---@overload fun(self: pf.level, cell_x: number, cell_y: number): pf.point[]
function level:cell_neighbors(cell) end

---How many steps to such a neighbour it takes from one cell to another, if nothing is in the way.
---@param from table|userdata
---@param to table|userdata
---@return integer
---@overload fun(self: pf.level, from_x: number, from_y: number, to_x: number, to_y: number): integer
function level:cell_distance(from, to) end

---The tile in a cell; 0 outside the map.
---@param layer number|string
---@param column number
---@param row number
---@return integer
---@overload fun(self: pf.level, layer: number|string, at: table|userdata): integer
function level:cell_tile(layer, column, row) end

---A cell's shape, from the foremost layer that gives it one, hidden or not; empty outside the map. Layers with parallax do not count.
---@param column number
---@param row number
---@return pf.shape|pf.shape_kind
---@overload fun(self: pf.level, at: table|userdata): pf.shape|pf.shape_kind
function level:cell_shape(column, row) end

---Lists the tiles of a class that a box of pixels touches, from the top, in layers with no parallax.
---@param box table|userdata
---@param class_name string
---@return pf.cell[]
---@overload fun(self: pf.level, box_x: number, box_y: number, box_width: number, box_height: number, class_name: string): pf.cell[]
function level:find_cells(box, class_name) end

---The first such tile; nil if there is none.
---@param box table|userdata
---@param class_name string
---@return pf.cell?
---@overload fun(self: pf.level, box_x: number, box_y: number, box_width: number, box_height: number, class_name: string): pf.cell?
function level:touches(box, class_name) end

---Puts a tile at a cell's layer, column and row, by way of the table of changes; a bound layer needs none. Putting back what the map has there frees its place in the table. False outside the map; and, with a warning, in draw, if the table is full, or if there is no such layer or tile.
---@param cell table|userdata
---@param tile number
---@return boolean
---@overload fun(self: pf.level, cell_layer?: number, cell_column: number, cell_row: number, tile: number): boolean
function level:set_cell(cell, tile) end

---The same, but that tile and its neighbours then get the edges that join up, as in the editor. Tiles join by a rule's `joins`, or by a terrain set from Tiled.
---@param cell table|userdata
---@param tile number
---@return boolean
---@overload fun(self: pf.level, cell_layer?: number, cell_column: number, cell_row: number, tile: number): boolean
function level:paint_cell(cell, tile) end

---Gives a whole layer its edges, once it has been generated with any tile of each set.
---@param layer number|string
---@return boolean
function level:join_tiles(layer) end

---Fills the viewport from the visible layers, with the map's (0, 0) at the canvas's origin and its animations at the canvas's tick. The time it takes follows the viewport's size, not the map's. Platforms are the game's to draw.
---@overload fun(self: pf.level, style?: pf.map_style)
function level:draw() end

---Lists the objects with this name or class or, with none, all of them.
---@param name? string
---@return pf.object[]
function level:find_objects(name) end

---A name that ends in .tmx, .tmj, .xml or .json is a Tiled map. One that ends in .ldtk or .ldtkl is a level from LDtk, as is a project's name with '#' and the level's name, iid or number. Any other file is a raw map, a byte a cell, if `desc.column_count` is given, and otherwise a text map.
---@class pf.map_options
---@field desc? pf.map_desc|false All but the cells of a text or raw map; `row_count` defaults to what the file holds. A Tiled map takes only the name and wrapping from it, and an LDtk level also the `rules`, each of which gives a shape to a `class_name`. The name defaults to the file's.
---@field color_use? pf.color_use|false For the pictures of Tiled and LDtk, as in `pf.import`. `pf.ADOPT_COLORS` makes one set of colours for all of them, and for all the rooms of a world.
---@field first_index? number|false
---@field index_count? number|false

---@class pf.map_desc
---@field name? string|false replaces a map of that name; default none
---@field tiles? pf.image|string|false tile n is frame n; default: a box of colour n, and nothing for 0
---@field tile_size? table|userdata|false of a cell; default that of the first frame, or 16x16
---@field rows? string[]|false text; short rows are padded with tile 0
---@field legend? string|false a character's position is its tile; default its code, ' ' being 0
---@field markers? string|false each becomes an object, on tile 0 unless it is in the legend
---@field solid? string|false the characters of solid tiles
---@field column_count? number|false in place of text: the size, and one of these two, row by row
---@field row_count? number|false in place of text: the size, and one of these two, row by row
---@field bytes? number[]|string|pf.grid|false a byte a cell
---@field cells? number[]|false with flips, and `layer_count` layers one after another
---@field layer_count? number|false default 1
---@field rules? pf.tile_rule[]|false later ones win
---@field wrap_x? boolean|false the map repeats without end, as drawn and for bodies
---@field wrap_y? boolean|false the map repeats without end, as drawn and for bodies
---@field first_tile? number|false the one that frame 0 is; those below it are blank, and cost no time
---@field min_columns? number|false pads text to this width. Spaces that end a file's rows do not widen it.
---@field layout? pf.layout|pf.orientation|false default orthogonal, which alone can wrap; default side_length half a cell

---Gives a meaning to some tiles of a text or raw map.
---@class pf.tile_rule
---@field letters? string|false which tiles: by their characters,
---@field first? number|false or by number; default count 1
---@field count? number|false or by number; default count 1
---@field class_name? string|false the game's word for them, such as "gem"
---@field shape? pf.shape|pf.shape_kind|false
---@field frame_count? number|false each cycles through this many frames, from its own
---@field frame_ticks? number|false default 6
---@field joins? pf.joining|false each is the first of such a run, and the rule is for all of that

---What bodies meet in a cell.
---@class pf.shape
---@field kind? pf.shape_kind|false
---@field left? number|false a slope's floor at the cell's edges, in pixels above its bottom
---@field right? number|false a slope's floor at the cell's edges, in pixels above its bottom

---How a map's cells lie.
---@class pf.layout
---@field orientation? pf.orientation|false
---@field stagger_x? boolean|false columns are shifted down, and hexagons have flat tops; default rows
---@field stagger_even? boolean|false the even ones are shifted; default the odd
---@field side_length? number|false of a hexagon's upright or flat sides, in pixels

---Maps laid side by side. It keeps the changed tiles of all its rooms.
---@class pf.world: userdata
local world = {}

---How many rooms a world has.
---@return integer
function world:room_count() end

---A room by its position in the file, from 0.
---@param index number
---@return pf.room
function world:room_by_index(index) end

---The first room that holds a pixel of the world.
---@param x number
---@param y number
---@return pf.room
---@overload fun(self: pf.world, at: table|userdata): pf.room
function world:room_at(x, y) end

---The room that a map is.
---@param map pf.level|string
---@return pf.room
function world:room_of(map) end

---Draws each room that is in view as `pf.draw_terrain_with` does, cut to its bounds, with the world's (0, 0) at the canvas's origin. Figures are in the world's pixels too.
---@param style? pf.map_style
function world:draw(style) end

---@class pf.model_options
---@field keep_size? boolean|false keeps the file's origin and units; default centred, with a radius of 1
---@field z_up? boolean|false for a file that has z up; default y, as exporters write it
---@field pose_of? pf.model|string|false makes it a key pose of that model: checked, and moved and scaled alike
---@field crease? number|false for a file with no normals: as in `pf.model_desc`
---@field texture_side? number|false larger textures are shrunk to this; default 256

---@class pf.model: userdata
local model = {}

---A model's size and counts.
---@return pf.model_info
function model:describe() end

---Draws a model where a matrix puts it. Faces that share an edge leave no gap and no pixel drawn twice.
---@param place pf.matrix|pf.transform
---@param style? pf.model_style
function model:draw(place, style) end

---A sound, held whole in memory.
---@class pf.sound: userdata
local sound = {}

---Plays a sound once; up to 64 can start on a tick. `loop` counts only on a channel.
---@overload fun(self: pf.sound, options?: pf.play_options)
function sound:play() end

---Keeps a sound looping through this tick, gliding to these options; it stops on the first tick without the call. `key` tells loops of one sound apart: an enemy's number, say. Up to 64.
---@param key? number
---@param options? pf.play_options
function sound:loop(key, options) end

---@class pf.audio_options
---@field soundfont? string|false for MIDI: an asset; default "soundfont.sf2", else the system's, else the built-in instruments

---A sound rises, holds and dies away, for up to 10 seconds each. With only `hold_ms`, it loops.
---@class pf.recipe
---@field wave? pf.wave|false
---@field hz? number|false the pitch at the start, up to 20,000; default 440
---@field slide? number|false cents that the pitch moves by the end
---@field attack_ms? number|false default, if all are 0: a decay of 200
---@field hold_ms? number|false default, if all are 0: a decay of 200
---@field decay_ms? number|false default, if all are 0: a decay of 200
---@field note_ms? number|false how long each of `notes` lasts; the final one stays
---@field notes? number[]|false semitones above `hz`; the zeros at its end do not count
---@field vibrato? number|false cents each way, and how often; default 8 times a second
---@field vibrato_hz? number|false cents each way, and how often; default 8 times a second
---@field duty? number|false percent of a square wave that is high; default 50
---@field muffle? number|false 0 is bright, 100 a dull thud
---@field quieter? number|false as in `pf.play_options`

---@class pf.sound_desc
---@field name? string|false replaces a sound of that name; default none
---@field samples? number[]|false copied; frame after frame
---@field channel_count? number|false default 1; more than 2 are mixed down
---@field rate? number|false default `pf.SOUND_RATE`
---@field loop_start? number|false the frames that a loop repeats; default all
---@field loop_end? number|false the frames that a loop repeats; default all

---A song, decoded as it plays.
---@class pf.music: userdata
local music = {}

---One of a module's own samples, counted from 0, as a sound with a rate of 8,363 Hz.
---@param index number
---@return pf.sound
function music:sample(index) end

---What a song's file says of it.
---@return pf.music_info
function music:describe() end

---Plays one of a module's own samples as the BWSB sound system did, whether the song runs or not. `channel` is 1 to `pf.MAX_CHANNELS`, none of which the song uses; `sample` counts from 0; `rate` is in Hz; `volume` is 0 to 64; `pan` is 0 to 15 with 8 the centre, or `pf.KEEP_PAN` for the channel's last. A sample that loops in the module goes on until its channel is stopped or used again.
---@param channel number
---@param sample number
---@param rate number
---@param volume number
---@param pan number
function music:play_sample(channel, sample, rate, volume, pan) end

---Makes this the song that plays from now on, in a loop; nil means none. If it already is, it goes on with the new options, so it does no harm to call this on every tick.
---@overload fun(self: pf.music, options?: pf.music_options)
function music:play() end

---@class pf.data_options
---@field merge? boolean|false lays each mod's file over the game's, key by key, instead of taking the last

---Covers columns x to x + width - 1. It is empty if either side is 0 or less.
---@class pf.rect
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---Its place is in whole pixels. To move it by less on a tick, set `dx` and `dy`.
---@class pf.body: userdata
---@field x number
---@field y number
---@field width number
---@field height number
---@field box pf.rect|table
---@field dx number a move zeroes the one that was stopped
---@field dy number a move zeroes the one that was stopped
---@field fraction_x number of a pixel, saved up
---@field fraction_y number of a pixel, saved up
---@field step number the highest rise or drop that it walks over, to 255; default 2
---@field drops boolean falls through one-way floors and the tops of ladders
---@field climbing boolean set by `pf.body_climb`; clear it to let go
---@field hit_left boolean What its latest move found.
---@field hit_right boolean What its latest move found.
---@field hit_ceiling boolean What its latest move found.
---@field on_floor boolean something is right beneath it, and it is not moving up
---@field on_slope boolean that floor is a slope
---@field crushed boolean a platform pushed it against something, or is inside it
---@field platform number 1 + the index of the platform that is that floor; otherwise 0
local body = {}

---@class pf.body_fields
---@field x? number
---@field y? number
---@field width? number
---@field height? number
---@field box? table|userdata
---@field dx? number
---@field dy? number
---@field fraction_x? number
---@field fraction_y? number
---@field step? number
---@field drops? boolean
---@field climbing? boolean
---@field hit_left? boolean
---@field hit_right? boolean
---@field hit_ceiling? boolean
---@field on_floor? boolean
---@field on_slope? boolean
---@field crushed? boolean
---@field platform? number

---Lets the platforms carry and push a body, then moves it by its speed: across, and then down or up, each as far as it can go. At no speed does it enter or pass a wall. It slides up slopes. While `dy` presses it on a floor, it also follows slopes down and rides on platforms. Returns whether it hit anything: a wall, a ceiling, or a floor while `dy` was above 0.
---@param terrain pf.level|string
---@return boolean
function body:move(terrain) end

---As `pf.body_move`, seen from above: where only a corner is in its way, it slides round. So it turns into a corridor that it only just fits, and finds a doorway while it scrapes along a wall.
---@param terrain pf.level|string
---@return boolean
function body:slide(terrain) end

---Sets its speed, and slides it. `way` is as `pf.stick` gives it, or -1, 0 or 1 each way. No diagonal is faster. On an isometric map, steps up and down are shortened as its cells are.
---@param terrain pf.level|string
---@param way table|userdata
---@param speed number
---@return boolean
---@overload fun(self: pf.body, terrain: pf.level|string, way_x: number, way_y: number, speed: number): boolean
function body:walk(terrain, way, speed) end

---Call before `pf.body_move`, with the speed at which the player asks to climb; negative is up. Any speed but 0 takes hold of a ladder that leads that way from the body's middle. While it holds one, this sets `dx` and `dy` and returns true. It lets go by itself at either end.
---@param terrain pf.level|string
---@param speed number
---@return boolean
function body:climb(terrain, speed) end

---Sets a body's `dx` and `dy` to take it to the middle of a cell, such as a path's next, at a speed in pixels a tick. Returns true once it is there.
---@param terrain pf.level|string
---@param cell table|userdata
---@param speed number
---@return boolean
---@overload fun(self: pf.body, terrain: pf.level|string, cell_x: number, cell_y: number, speed: number): boolean
function body:approach(terrain, cell, speed) end

---Sets a body's `dx` and `dy` along a flow, at a speed in pixels a tick, clear of corners. Where there is no way, it zeroes them and returns false.
---@param flow pf.flow
---@param speed number
---@return boolean
function body:follow(flow, speed) end

---A lift, a raft, a door or a crusher. It goes through tiles, and nothing stops it.
---@class pf.platform: userdata
---@field x number
---@field y number
---@field width number
---@field height number
---@field box pf.rect|table an empty one takes no part
---@field one_way boolean if not 0, only its top is solid, and only from above
---@field dx number for `pf.platform_move`
---@field dy number for `pf.platform_move`
---@field fraction_x number of a pixel, saved up
---@field fraction_y number of a pixel, saved up
---@field moved pf.point|table by its latest move: what it carries and pushes bodies by
local platform = {}

---@class pf.platform_fields
---@field x? number
---@field y? number
---@field width? number
---@field height? number
---@field box? table|userdata
---@field one_way? boolean
---@field dx? number
---@field dy? number
---@field fraction_x? number
---@field fraction_y? number
---@field moved? table|userdata

---Moves a platform by its speed, or to a place within 32,768 pixels. Even one that rests must be moved, by nothing. To put one somewhere with no effect on bodies, set its box.
function platform:move() end

---Moves a platform by its speed, or to a place within 32,768 pixels. Even one that rests must be moved, by nothing. To put one somewhere with no effect on bodies, set its box.
---@param x number
---@param y number
---@overload fun(self: pf.platform, at: table|userdata)
function platform:move_to(x, y) end

---@class pf.point
---@field x integer
---@field y integer

---A point whose parts need not be whole.
---@class pf.vector
---@field x number
---@field y number

---@class pf.ray
---@field hit boolean
---@field x integer
---@field y integer
---@field ["end"] pf.point the last free pixel; the start, if that is in a wall
---@field normal pf.point one pixel back from what was hit, such as (0, -1); zero from in a wall
---@field platform integer 1 + the index of the platform that was hit; otherwise 0

---An index of boxes as they were when it was built.
---@class pf.crowd: userdata
local crowd = {}

---The places in the list of the boxes that overlap an area. The same boxes always give the same order.
---@param area table|userdata
---@return integer[]?
---@overload fun(self: pf.crowd, area_x: number, area_y: number, area_width: number, area_height: number): integer[]?
function crowd:find(area) end

---The place in the list of the box whose middle is nearest to a point, and within `range` of it; the first of those that tie, or nil. The box at `except` is left out.
---@param place table|userdata
---@param range number
---@param except? number
---@return integer?
---@overload fun(self: pf.crowd, place_x: number, place_y: number, range: number, except?: number): integer?
function crowd:nearest(place, range, except) end

---Each pair of boxes that overlap, by their places in the list.
---@return pf.pair[]
function crowd:pairs() end

---@class pf.pair
---@field a integer indices, with a < b
---@field b integer indices, with a < b

---A new one fills the page.
---@class pf.camera: userdata
---@field x number the world's pixel at the window's top left corner
---@field y number the world's pixel at the window's top left corner
---@field window pf.rect|table where on the page it shows; a side of 0 reaches the far edge
---@field bounds pf.rect|table it sees nothing outside; a side of 0 leaves that axis free
---@field dead_zone pf.size|table a box in the middle, where the point moves without being followed
---@field lag number each tick it goes 1 / (lag + 1) of the way, and at least a pixel
---@field shake_pixels number see `pf.camera_shake`
---@field shake_ticks number see `pf.camera_shake`
---@field shake_left number see `pf.camera_shake`
local camera = {}

---@class pf.camera_fields
---@field x? number
---@field y? number
---@field window? table|userdata
---@field bounds? table|userdata
---@field dead_zone? table|userdata
---@field lag? number
---@field shake_pixels? number
---@field shake_ticks? number
---@field shake_left? number

---Moves towards a point, and lets a shake die down. Call it once a tick. A world smaller than the window is centred in it. To shake a screen that does not scroll, follow its middle.
---@param x number
---@param y number
---@overload fun(self: pf.camera, at: table|userdata)
function camera:follow(x, y) end

---Centres on a point at once, within the bounds: for the start of a level.
---@param x number
---@param y number
---@overload fun(self: pf.camera, at: table|userdata)
function camera:jump(x, y) end

---Starts a shake of up to `pixels` that fades over `ticks`, unless a stronger one is under way.
---@param pixels number
---@param ticks number
function camera:shake(pixels, ticks) end

---The part of the world that it sees, with any shake.
---@return pf.rect
function camera:view() end

---The world's pixel that it shows at a pixel of the page, such as `pf.mouse` gives.
---@param on_page table|userdata
---@return pf.point
---@overload fun(self: pf.camera, on_page_x: number, on_page_y: number): pf.point
function camera:to_world(on_page) end

---Sets a canvas's viewport and origin, so that what follows is drawn in the world's pixels. `pf.reset_view` goes back to the page's.
function camera:use() end

---A list to choose from.
---@class pf.menu: userdata
---@field open boolean
---@field count number
---@field cursor number
local menu = {}

---Gives nil, or closes the menu and gives the chosen item, from 1, or `pf.CANCELLED`.
---@param look? pf.look
---@return integer?
function menu:update(look) end

---Opens a menu, copying its text. False if some of that did not fit.
---@param desc? pf.menu_desc
---@return boolean
function menu:open_menu(desc) end

---Adds a line; what follows a tab in it is set flush right. False if the menu is full.
---@param enabled? boolean
---@param format any
---@param ... any
---@return boolean
---@overload fun(self: pf.menu, format: any, ...: any): boolean
function menu:add_item(enabled, format, ...) end

---Closes it, if it is open.
function menu:close() end

---Draws an open menu in its place on the screen, whatever the canvas's origin.
---@param look? pf.look
function menu:draw(look) end

---A theme: make one with `pf.look_build`, then change any field. Colours are palette indices. With no look, text is white on black in the VGA palette.
---@class pf.look
---@field text? pf.text_style|false its `align`, `wrap_width` and `scale` are not used
---@field accent_color? number|false of titles, speakers and the item under the cursor
---@field disabled_color? number|false
---@field edge_color? number|false of the line round a panel that has no border
---@field border? pf.image|string|false see `pf.draw_border`; default that line
---@field padding? number|false from a panel's edge to its text
---@field glass? pf.remap|table|false what a panel does to the pixels behind it
---@field bar? pf.remap|table|false and what the cursor then does to those
---@field lines? number|false on a page of dialogue
---@field typing_rate? number|false characters a second; 0 shows a page at once
---@field move_sound? pf.sound|string|false of a menu; cancelling makes the first
---@field choose_sound? pf.sound|string|false of a menu; cancelling makes the first

---@class pf.text_style
---@field font? pf.font|string|false
---@field color? number|false a palette index; a coloured font ignores it
---@field align? pf.align|false whether x is each line's left edge, middle or right edge
---@field wrap_width? number|false breaks lines to fit, at spaces where it can; default no wrapping
---@field line_height? number|false from one line's top to the next; default the font's height
---@field shadow? table|userdata|false where a shadow falls; default none
---@field shadow_color? number|false a palette index
---@field remap? pf.remap|table|false recolours a coloured font
---@field outline? boolean|false rings each letter with a pixel of the shadow's colour
---@field scale? number|false draws each pixel of the font as a square of this side, up to 64; default 1

---Turns each index into another: light, team colours, a flash. `remap[index]` is what one becomes, to read or set. A table such as `{[4] = 9}` will do in its place.
---@class pf.remap: userdata
---@field [number] integer

---To ask a question, open it, and then call `pf.add_menu_item` on it, or its `add_item`.
---@class pf.dialogue: userdata
---@field open boolean
---@field page number the byte of `text` at which this page starts
---@field typed number characters shown of this page
---@field ticks number spent on this page
---@field asking boolean whether the choices show
---@field at_top boolean set it to move the box from the bottom of the screen
---@field speaker string
---@field text string
local dialogue = {}

---@class pf.dialogue_fields
---@field open? boolean
---@field page? number
---@field typed? number
---@field ticks? number
---@field asking? boolean
---@field at_top? boolean
---@field speaker? string
---@field text? string

---Gives nil, or closes the box and gives the choice, from 1; 1 if it had none.
---@param look? pf.look
---@return integer?
function dialogue:update(look) end

---Opens a box that types out the text, page by page. `speaker` may be nil. False if either was too long, and was cut.
---@param speaker? string
---@param format any
---@param ... any
---@return boolean
function dialogue:open_dialogue(speaker, format, ...) end

---Draws an open box in its place on the screen, whatever the canvas's origin.
---@param look? pf.look
function dialogue:draw(look) end

---What a player asks of a menu on this tick.
---@class pf.menu_input
---@field step pf.point -1, 0 or 1 each way, repeating: from the arrows, or the keys that walk
---@field confirmed boolean by `pf.CONFIRM`
---@field cancelled boolean by `pf.CANCEL` or the right button
---@field pointed boolean the mouse moved, a finger came down, or either clicked
---@field clicked boolean or tapped
---@field pointer pf.point where, if one of those two is true

---What a shape does to the pixels that it covers. With neither table, it is a plain colour.
---@class pf.paint
---@field color? number|false
---@field remap? pf.remap|table|false changes each one beneath: a blob shadow, or a circle of light
---@field blend? pf.blend|false mixes the colour with each one, after any remap: glass, or a glow

---What drawing one index over another gives. `blend[color]` is a remap of those beneath.
---@class pf.blend: userdata
---@field [number] pf.remap

---How to draw an image. The fields combine, and act in this order.
---@class pf.image_style
---@field part? table|userdata|false of the frame, and cut to fit it; default all of it
---@field flip? number|string|boolean|false "x" or true, "y", "xy", or a constant such as `pf.TURN_90`
---@field width? number|false to stretch to; default its own; negative draws nothing
---@field height? number|false to stretch to; default its own; negative draws nothing
---@field solid? boolean|false draws see-through pixels too
---@field remap? pf.remap|table|false changes each index that is drawn
---@field blend? pf.blend|false mixes it with the one beneath
---@field operation? pf.operation|false combines the result with the one beneath, bit by bit

---A corner on the canvas, and the place in a frame that is pinned to it. Both are in pixels, and (0, 0) is the top left corner of the frame's first.
---@class pf.pin
---@field x integer
---@field y integer
---@field u integer kept within the frame
---@field v integer kept within the frame

---Bytes in rows, which are part of the game: a picture to draw on and to draw, the heat of a fire, or a number for each cell of a map.
---@class pf.grid: userdata
---@field width number
---@field height number
---@field key number the value that is see-through when it is drawn; -1, as at first, for none
local grid = {}

---Draws a grid as `pf.draw_image` does an image.
---@param x number
---@param y number
---@param style? pf.image_style
---@overload fun(self: pf.grid, at: table|userdata, style?: pf.image_style)
function grid:draw_pixels(x, y, style) end

---Adds the light of lamps to a grid that is at least as large as the map, for a style's `cell_light`. Walls and shut doors cast shadows.
---@param maze pf.level|string
---@param lamps pf.maze_lamp[]
function grid:light_cells(maze, lamps) end

---Marks the cells that can be seen from one as `pf.IN_SIGHT`, and those that were as `pf.REMEMBERED`. `seen` is a grid that is at least as large as the map.
---@param terrain pf.level|string
---@param cell table|userdata
---@param options? pf.sight_options
---@overload fun(self: pf.grid, terrain: pf.level|string, cell_x: number, cell_y: number, options?: pf.sight_options)
function grid:look_from(terrain, cell, options) end

---What the grid holds for a cell, on a map that wraps too; `pf.UNSEEN` outside the map.
---@param terrain pf.level|string
---@param cell table|userdata
---@return integer
---@overload fun(self: pf.grid, terrain: pf.level|string, cell_x: number, cell_y: number): integer
function grid:sight_at(terrain, cell) end

---The byte at a place, counted from 0; -1 outside the grid.
---@param x number
---@param y number
---@return integer
---@overload fun(self: pf.grid, at: table|userdata): integer
function grid:get(x, y) end

---Sets one byte. Outside the grid, it does nothing.
---@param x number
---@param y number
---@param value number
---@overload fun(self: pf.grid, at: table|userdata, value: number)
function grid:set(x, y, value) end

---Sets them all.
---@param value number
function grid:fill(value) end

---A frame where it would be drawn.
---@class pf.placed
---@field image? pf.image|string|false
---@field x? number|false
---@field y? number|false
---@field flip? number|string|boolean|false

---@class pf.water
---@field first_index? number|false The range of indices that are water. Each pixel mirrors about the shore straight above it, so ponds may have any shape and boats reflect. Default all, with the box's top as the shore.
---@field index_count? number|false The range of indices that are water. Each pixel mirrors about the shore straight above it, so ponds may have any shape and boats reflect. Default all, with the box's top as the shore.
---@field depth? number|false rows from the shore by which it has faded away; default no fading
---@field ripple? number|false the most that rows sway, up to 64 pixels; default 2; negative, none
---@field wavelength? number|false in rows; default 10
---@field period? number|false of a wave, in ticks; default 80
---@field remap? pf.remap|table|false tints what is mirrored
---@field blend? pf.blend|false mixes that with the water beneath

---@class pf.transition
---@field kind? pf.transition_kind|false
---@field color? number|false the index that takes the picture's place
---@field to? pf.grid|pf.page_id|false or another canvas's pixels, corner on corner, as far as they reach
---@field size? number|false of dots, slats, diamonds, blocks or columns; the default suits each
---@field angle? number|false the way that a wipe, blinds or diamonds go; 0 is right
---@field center? table|userdata|false of an iris, as a position to draw at; (0, 0) is the viewport's middle

---Read any field.
---@class pf.scenes: userdata
---@field current number
---@field ticks number updates so far in this one; 1 on its first
---@field next number while `leaving` runs
---@field leaving pf.timer
---@field arriving pf.timer
local scenes = {}

---@class pf.scenes_fields
---@field current? number
---@field ticks? number
---@field next? number
---@field leaving? pf.timer_fields|userdata
---@field arriving? pf.timer_fields|userdata

---Call last in draw. While scenes change, it covers the viewport by `pf.scenes_cover`.
---@param transition? pf.transition|pf.transition_kind
function scenes:draw_scene_change(transition) end

---Goes to a scene, or starts the same one again, after `ticks` in which a transition covers the page; it then takes as long to clear. With 0, it is on the next update. While one scene is being left, further calls do nothing, so this may be called on every tick.
---@param scene number
---@param ticks? number
function scenes:go(scene, ticks) end

---Call once, at the top of update. True when `current` has just begun: the time to set it up.
---@return boolean
function scenes:update() end

---How much of the page a change covers, from 0 to 255: an amount for a transition or a fade.
---@return integer
function scenes:cover() end

---It is running while `left` is above 0.
---@class pf.timer: userdata
---@field left number in ticks
---@field length number in ticks
local timer = {}

---@class pf.timer_fields
---@field left? number
---@field length? number

---Starts it, or starts it again, to end on that many updates from now; at least 1.
---@param ticks number
function timer:start(ticks) end

---Counts a tick. True on the one tick that ends it.
---@return boolean
function timer:update() end

---Counts a tick, in place of those two. True on one call in every `ticks`, the last of them.
---@param ticks number
---@return boolean
function timer:every(ticks) end

---Counts a tick, in place of those two. True if `wanted` and it is not running, and it then runs for `ticks`: a gun that fires while a button is held.
---@param wanted? boolean
---@param ticks number
---@return boolean
function timer:cooldown(wanted, ticks) end

---From 0 at its start to 1 at its end, as it is too if it was never started.
---@return number
function timer:progress() end

---@class pf.hot_spots
---@field shape? pf.grid|pf.image|false they fall on its pixels; default on the viewport's bottom row
---@field x? number|false of the shape's top left corner
---@field y? number|false of the shape's top left corner
---@field percent? number|false of those pixels that get a new heat; default 25
---@field size? number|false the widest spot; default 8
---@field heat? number|false each gets from a quarter of this to all of it; default 255

---@class pf.fire
---@field neighbors? number|false averaged for each pixel: 2 for streaks, 8 for a soft glow; default 4
---@field decay? number|false heat lost on a tick; default 1; negative, none
---@field wind? number|false pixels to the right on a tick, up to 8 either way
---@field flicker? number|false cool spots that tear the flames, for each 1,000 pixels; try 5

---@class pf.focus
---@field distance? number|false of what is sharp, as `pf.scene_distance` and `pf.project` measure it
---@field blur? number|false in pixels, the radius of a point at the horizon, or at half the distance

---@class pf.image_desc
---@field name? string|false replaces an image of that name; default none
---@field pixels? pf.grid|pf.image|false copied
---@field frame_width? number|false Cuts a sheet into frames, row by row; default the whole side.
---@field frame_height? number|false Cuts a sheet into frames, row by row; default the whole side.

---@class pf.image_text
---@field name? string|false as in `pf.image_desc`
---@field rows? string[]|false short rows are padded with see-through pixels
---@field legend? string|false in UTF-8; default "0123456789abcdef", in either case
---@field colors? number[]|string|pf.grid|false the index for each character of the legend; default its position
---@field solid? boolean|false makes '.' and ' ' index 0; default see-through
---@field frame_width? number|false
---@field frame_height? number|false

---A named run of an image's frames.
---@class pf.animation
---@field name? string|false
---@field first? number|false default count: up to the last frame
---@field count? number|false default count: up to the last frame
---@field frame_ticks? number|false default: each frame's own time from its file, or a tenth of a second
---@field direction? pf.animation_direction|false
---@field repeats? number|false passes before it rests on its final frame, each way counting; default endless

---A named box from the art's file, such as a hit box, measured from the frame's corner.
---@class pf.slice
---@field frame integer it holds from this frame on, until a later slice of the same name
---@field box pf.rect
---@field pivot pf.point from the box's corner

---What each index becomes under any light.
---@class pf.light_table: userdata

---@class pf.light_table_desc
---@field first_shade? number|false Indices that no art uses, to be filled with shades of the colours below them. Default none; with only `first_shade`, all from there on.
---@field shade_count? number|false Indices that no art uses, to be filled with shades of the colours below them. Default none; with only `first_shade`, all from there on.
---@field lights? pf.color[]|false The colours of light that those shades are for, up to the first black one; default white.
---@field art? boolean|false gives most shades to the colours that loaded images use most
---@field first_glowing? number|false Indices that shine in the dark, such as flames and eyes. No other is turned into them.
---@field glowing_count? number|false Indices that shine in the dark, such as flames and eyes. No other is turned into them.
---@field dark? pf.color|false what all fades to where there is no light: fog, or deep water
---@field overbright? boolean|false lets light add up to twice white; default it stops at white
---@field dither? number|false how far it stirs a lamp's light; default 16, or 32 with no shades; negative, not

---@class pf.lighting
---@field table? pf.light_table|false from `pf.light_table_build`
---@field ambient? pf.color|false the light that is everywhere
---@field lamps? pf.lamp[]|false
---@field terrain? pf.level|string|false what blocks sight in it casts shadows; default nothing does
---@field sight? pf.sight_options|false only for its lists of classes, as for a pond
---@field wall_depth? number|false pixels that light reaches into a wall; default a tile; negative, none
---@field rings? number|false cuts each lamp into this many flat rings, up to 64; default smooth

---One in a wall or a platform shines out of that cell or box.
---@class pf.lamp
---@field x? number|false
---@field y? number|false
---@field radius? number|false where it has faded out, up to `pf.MAX_LAMP_RADIUS`; 0 is off
---@field color? pf.color|false in its middle; default white
---@field no_shadows? boolean|false it shines through walls
---@field brightness? number|false percent, up to 1,600; default 100
---@field flicker? number|false percent by which it dims and shrinks as ticks go by; try 20
---@field angle? number|false the way that it points,
---@field spread? number|false and the angle that its beam covers; default all round

---Solid tiles, slopes and solid platforms block sight. A tile's `opaque` property, true or false, wins over its shape, and these lists of classes win over both.
---@class pf.sight_options
---@field radius? number|false in cells; default no limit
---@field facing? number|false angles: the view's middle, and its width; default all round
---@field cone? number|false angles: the view's middle, and its width; default all round
---@field hides_walls? boolean|false by default, what blocks sight is itself seen
---@field adds? boolean|false what was in sight stays so: for a second viewer
---@field see_through? string[]|false such as water and windows

---@class pf.map_info
---@field cells pf.rect its columns and rows; only Tiled's infinite maps start elsewhere than 0, 0
---@field bounds pf.rect the box round them, in pixels
---@field tile_size pf.size
---@field layer_count integer
---@field object_count integer
---@field tile_count integer tile numbers are below this
---@field wrap_x boolean
---@field wrap_y boolean
---@field has_background boolean
---@field background pf.color Tiled's; drawing does not paint it
---@field name string
---@field class_name string
---@field properties table<string,any>
---@field layout pf.layout|pf.orientation

---Layers count from 0 at the back. A group comes just before its members, and its visibility, offset, parallax and opacity are already part of theirs.
---@class pf.layer_info
---@field name string
---@field class_name string
---@field kind pf.layer_kind
---@field group integer the layer that it is in, or -1
---@field visible boolean
---@field offset pf.point
---@field parallax_x number 1 moves with the map; 0 stays with the window
---@field parallax_y number 1 moves with the map; 0 stays with the window
---@field opacity integer 0 to 255
---@field properties table<string,any>

---@class pf.tile_info
---@field class_name string
---@field shape pf.shape|pf.shape_kind its own, after its flips
---@field image pf.image at the tick that was asked for; unflipped
---@field properties table<string,any>

---One of Tiled's or LDtk's objects, or a text map's marker, whose name and class are its character and whose box is its cell. Its `map` is the level that it is in.
---@class pf.object
---@field id integer from 1, and unique in its map
---@field name string
---@field class_name string
---@field kind pf.object_kind
---@field layer integer
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field box pf.rect by its top left corner, whatever its kind, with its layer's offset
---@field angle number how far it is turned about the centre of its box
---@field visible boolean
---@field tile integer
---@field points pf.point[] of a polygon, a line or an isometric box: on the map, and turned
---@field text string
---@field properties table<string,any>

---A tile and where it is.
---@class pf.cell
---@field layer integer
---@field column integer
---@field row integer
---@field tile integer
---@field box pf.rect round it, in pixels

---@class pf.map_style
---@field first_layer? number|string|false default: from there to the front
---@field layer_count? number|false default: from there to the front
---@field figures? pf.figure[]|false are sorted in place, from back to front
---@field remap? pf.remap|table|false changes each index of the map that is drawn: light, or night
---@field no_parallax? boolean|false puts every layer where an editor shows it
---@field no_objects? boolean|false leaves out scenery: Tiled's tile objects that have no class
---@field seen? pf.grid|false Fog of war for a map that is not orthogonal, whose tiles stand up out of their cells. tiles and scenery are left out where this has `pf.UNSEEN`,
---@field remembered? pf.remap|table|false and go through this in place of `remap` at `pf.REMEMBERED`

---A sprite that stands among a map's layers.
---@class pf.figure
---@field image? pf.image|string|false
---@field x? number|false
---@field y? number|false
---@field layer? number|string|false it is over this one, or in among it if that is sorted; -1 for the foremost
---@field lift? number|false pixels from the ground up to its bottom edge; the lower ground is in front
---@field style? pf.image_style|false

---@class pf.listener
---@field motion? table|userdata|false
---@field angle? number|false 0 has the right ear towards +x; for someone facing along A, A + 1/4
---@field range? number|false pixels at which a sound has fallen to silence; default 400
---@field sound_speed? number|false pixels a tick: the lower, the stronger the Doppler shift; default 24
---@field max_pitch? number|false cents that the shift may reach each way; default 1,200; negative for none

---Where something is, in pixels, and how far it moves in a tick.
---@class pf.motion
---@field x number
---@field y number
---@field dx number
---@field dy number

---How a sound plays. All zeros is as it was recorded, and every field runs smoothly through 0.
---@class pf.play_options
---@field quieter? number|false percent taken off the volume: 100 is silent, -100 twice as loud
---@field pan? number|false -100 is left only, 100 right only
---@field pitch? number|false cents, up to 9,600 either way: 100 is a semitone higher, 1,200 twice as fast
---@field rate? number|false frames a second, before `pitch`; default the sound's own
---@field loop? boolean|false repeats the part that its file marks, or else all of it
---@field raw? boolean|false steps from sample to sample, as a Sound Blaster did, instead of gliding
---@field priority? number|false with no voice free, it replaces the oldest of the lowest, if no higher
---@field channel? number|false 1 to `pf.MAX_CHANNELS`: replaces what plays there; only that replaces it

---@class pf.model_desc
---@field name? string|false replaces a model of that name; default none
---@field points? (table|userdata)[]|false
---@field faces? number[]|false For each face, its points' numbers from 0, anticlockwise from outside, and then -1. A face may be concave. One of two points is a line.
---@field colors? number[]|string|pf.grid|false a palette index for each face; default light grey
---@field uvs? (table|userdata)[]|false For each point, its place in a texture, where 1 is the width and height, from the top left. By default a texture is laid on from the six sides.
---@field crease? number|false faces that meet at a larger angle keep a sharp edge; default 50 degrees

---@class pf.vec3
---@field x number
---@field y number
---@field z number

---@class pf.lathe
---@field name? string|false as in `pf.model_desc`
---@field outline? (table|userdata)[]|false x is the radius and y the height; upwards outside
---@field steps? number|false round the axis, at least 3; default 24
---@field crease? number|false as in `pf.model_desc`

---@class pf.model_info
---@field low pf.vec3 the corners of the box round its points
---@field high pf.vec3 the corners of the box round its points
---@field point_count integer
---@field face_count integer
---@field triangle_count integer

---Where a thing's own three axes point, and where its origin is.
---@class pf.matrix: userdata
---@field x pf.vec3|table
---@field y pf.vec3|table
---@field z pf.vec3|table
---@field at pf.vec3|table
local matrix = {}

---The matrix that does `inner` and then `outer`: a turret's place on a tank, then the tank's.
---@param inner pf.matrix
---@return pf.matrix
function matrix:mul(inner) end

---Where a matrix takes a point.
---@param point table|userdata
---@return pf.vec3
---@overload fun(self: pf.matrix, point_x: number, point_y: number, point_z: number): pf.vec3
function matrix:apply(point) end

---@class pf.model_style
---@field shading? pf.shading|false
---@field color? number|false if not 0, an index in place of its own materials; 256 gives index 0
---@field texture? pf.image|string|false likewise; it repeats, and its see-through pixels leave holes
---@field affine? boolean|false stretches textures with no regard to perspective, as in 1995
---@field matte? boolean|false no highlights
---@field cull? boolean|false skips the backs of faces, which is faster for a closed model
---@field pose? pf.model|string|false a model with the same points and faces in other places; else ignored
---@field blend? number|false how far towards that pose, from 0 to 1

---@class pf.noise
---@field seed? number|false
---@field size? number|false from a hill to a hollow, in the units of x and y; default 16
---@field octaves? number|false layers of detail, each half the size of the last; default 1
---@field roughness? number|false the strength of each beside the last, up to 1; default a half
---@field period? table|userdata|false it repeats after this far, if a side is not 0: for a map that wraps

---A stream of random numbers. A new one works.
---@class pf.rng: userdata
local rng = {}

---The next 32 random bits.
---@return integer
function rng:next() end

---The next number from low to high, both included and all equally likely; low if high is less.
---@param low number
---@param high number
---@return integer
function rng:range(low, high) end

---`light[level]` is a remap, from 0 for darkness or fog to 31 for full light.
---@class pf.light: userdata
---@field [number] pf.remap

---A fixed number of places for particles.
---@class pf.particles: userdata
---@field capacity number
local particles = {}

---Starts particles in the free places, and gives how many fitted. Each call looks for those from the start, so one burst of many is quicker than many of one.
---@param burst? pf.burst
---@return integer
function particles:emit(burst) end

---Runs one tick, and returns how many are left. With no terrain, nothing stops them.
---@param terrain? pf.level|string
---@return integer
function particles:move(terrain) end

---Draws those that are alive.
function particles:draw() end

---Particles to set off at once. Speeds are pixels a tick.
---@class pf.burst
---@field x? number|false
---@field y? number|false
---@field width? number|false of the box in which they start; default one pixel
---@field height? number|false of the box in which they start; default one pixel
---@field count? number|false default 1
---@field speed? number|false each gets from a quarter of this to all of it
---@field angle? number|false the middle of their directions; 0 is right, 1/4 down
---@field spread? number|false the angle that the directions cover; default all round
---@field dx? number|false added to each one's speed
---@field dy? number|false added to each one's speed
---@field gravity? number|false added to `dy` on each tick
---@field drag? number|false percent of its speed that each loses on a tick
---@field bounce? number|false percent that it keeps off a wall; default it ends there
---@field life? number|false each lasts from half of this to all of it; default 30 ticks, up to 65,535
---@field color? number|false a palette index
---@field color_count? number|false how many indices it runs through as it ages; downwards if negative
---@field size? number|false of its square, which shrinks to one pixel as it ages; up to 255
---@field image? pf.image|string|false drawn centred, in place of the square
---@field frame_count? number|false how many frames it runs through as it ages, like `color_count`

---How a walker moves. A step costs what the cell that it enters does, and 1.4 times that if it is diagonal. A cell costs 1, or its tile's `cost` property. A solid tile that is given a cost, such as a door, is no longer in the way.
---@class pf.path_options
---@field four_ways? boolean|false default eight; hexagons always have six
---@field cuts_corners? boolean|false steps diagonally past and between walls, which a body cannot do
---@field equal_diagonals? boolean|false they cost no more than straight steps
---@field nearest? boolean|false a path that cannot reach its goal ends as near to it as it can
---@field flees? boolean|false a flow leads away from its goals, and out of dead ends
---@field range? number|false the most that a way may cost, in steps; default no limit
---@field size? table|userdata|false of the walker, in cells; default 1x1. Its cell is its top left one.
---@field classes? pf.class_cost[]|false these win over properties
---@field costs? pf.grid|false wins wherever it is not 0
---@field blocked? (table|userdata)[]|false cells that are taken; a path's own two ends never are

---@class pf.class_cost
---@field class_name? string|false
---@field cost? number|false 1 to 254, or `pf.BLOCKED`

---The way to the nearest goal from every cell.
---@class pf.flow: userdata
local flow = {}

---Fills a flow with the ways to a box of pixels, such as the hero's.
---@param terrain pf.level|string
---@param goal table|userdata
---@param options? pf.path_options
---@overload fun(self: pf.flow, terrain: pf.level|string, goal_x: number, goal_y: number, goal_width: number, goal_height: number, options?: pf.path_options)
function flow:to_box(terrain, goal, options) end

---The same, to whichever of some cells is nearest. A goal may be a wall, such as a chest.
---@param terrain pf.level|string
---@param goals (table|userdata)[]
---@param options? pf.path_options
function flow:to_cells(terrain, goals, options) end

---What the way from a cell costs, in tenths of a step; in a flow that flees, less is safer.
---@param cell table|userdata
---@return integer
---@overload fun(self: pf.flow, cell_x: number, cell_y: number): integer
function flow:distance(cell) end

---The cell to go to next; the same cell at a goal, or if there is no way.
---@param cell table|userdata
---@return pf.point
---@overload fun(self: pf.flow, cell_x: number, cell_y: number): pf.point
function flow:step(cell) end

---A town with its people, and the changed tiles of its maps. A person is a number from 0.
---@class pf.town: userdata
local town = {}

---Sets the clock, and puts everyone where their day has them, as `pf.load_town` has done once. With no seed, it takes one from `pf.random`'s stream.
---@param seed? number
function town:start_people(seed) end

---Runs a tick for everyone, on every map, and lists what happened.
---@return pf.news[]
function town:update_people() end

---The time of day.
---@return pf.clock
function town:clock() end

---Stops or restarts the clock. People go on walking.
---@param stopped? boolean
function town:stop_clock(stopped) end

---Moves the clock on, and puts all who are not held where they would be by then. Dealings and tasks in between do not take place, and there is no news.
---@param minutes number
function town:skip_minutes(minutes) end

---How many people the town has, removed ones too.
---@return integer
function town:people_count() end

---The person of that name, in any letter case; else `pf.NOBODY`.
---@param name string
---@return integer
function town:find_person(name) end

---An open cell in the middle of a place or of a named object; with a zero map if there is none.
---@param name string
---@return pf.spot
function town:find_place(name) end

---All about a person, as they are now.
---@param who number
---@return pf.person
function town:describe_person(who) end

---Who stands in a cell, or else is stepping out of it; or `pf.NOBODY`.
---@param spot table|userdata
---@return integer
---@overload fun(self: pf.town, spot_map: pf.level|string, spot_column: number, spot_row: number): integer
function town:person_at(spot) end

---Lists those whose boxes touch a box of pixels, from the top down: the order to draw them in.
---@param map pf.level|string
---@param box table|userdata
---@return integer[]
---@overload fun(self: pf.town, map: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number): integer[]
function town:people_in(map, box) end

---The cheapest way between two cells, through doors and exits, leaving out the first and taking no notice of people; nil if there is none within the town's `search_limit`.
---@param from table|userdata
---@param to table|userdata
---@return pf.spot[]?
---@overload fun(self: pf.town, from_map: pf.level|string, from_column: number, from_row: number, to_map: pf.level|string, to_column: number, to_row: number): pf.spot[]?
function town:find_path(from, to) end

---The way that a person means to go; 0 cells if they are going nowhere.
---@param who number
---@return pf.spot[]
function town:person_path(who) end

---Holds a person, who drops any order or dealing and stands still.
---@param who number
function town:hold_person(who) end

---Gives them back to their day.
---@param who number
function town:release_person(who) end

---Holds them, and has them turn and take a step in the next update, if they are not in mid-step then. Call it each tick for the player. It opens doors and goes through exits.
---@param who number
---@param facing pf.facing
function town:step_person(who, facing) end

---Holds them, and has them walk to a cell: or next to it, if it is solid or someone stays there.
---@param who number
---@param spot table|userdata
---@overload fun(self: pf.town, who: number, spot_map: pf.level|string, spot_column: number, spot_row: number)
function town:send_person(who, spot) end

---Holds them, and has them keep next to a leader, from map to map.
---@param who number
---@param leader number
function town:follow_person(who, leader) end

---Turns a person, held or not.
---@param who number
---@param facing pf.facing
function town:face_person(who, facing) end

---Moves a person at once to the nearest free cell. False if there is none near.
---@param who number
---@param spot table|userdata
---@return boolean
---@overload fun(self: pf.town, who: number, spot_map: pf.level|string, spot_column: number, spot_row: number): boolean
function town:put_person(who, spot) end

---Takes a person off the maps, until they are put back.
---@param who number
function town:remove_person(who) end

---Gives a person the day and the wares of a trade; nil gives back their own.
---@param who number
---@param trade? string
---@return boolean
function town:set_trade(who, trade) end

---Sets a person's health or coins, within 0 to 32767.
---@param who number
---@param health number
function town:set_health(who, health) end

---Sets a person's health or coins, within 0 to 32767.
---@param who number
---@param coins number
function town:set_coins(who, coins) end

---Whether a person is in a faction; puts them in or out.
---@param who number
---@param faction string
---@return boolean
function town:in_faction(who, faction) end

---Whether a person is in a faction; puts them in or out.
---@param who number
---@param faction string
---@param member? boolean
---@return boolean
function town:set_faction(who, faction, member) end

---What one faction thinks of another, from -100 to 100. At -50 or less its members attack.
---@param faction string
---@param towards string
---@return integer
function town:faction_attitude(faction, towards) end

---Changes that.
---@param faction string
---@param towards string
---@param attitude number
---@return boolean
function town:set_attitude(faction, towards, attitude) end

---What one person thinks of another: the sum over their factions, kept within -100 to 100.
---@param who number
---@param other number
---@return integer
function town:attitude(who, other) end

---Decides how a dealing will end: `winner` gets `amount` of the other's coins in a trade, or takes that much of their health in a fight. False if `winner` is in no dealing.
---@param winner number
---@param amount number
---@return boolean
function town:decide_dealing(winner, amount) end

---Ends a person's dealing now, with no outcome and no news.
---@param who number
function town:cancel_dealing(who) end

---@class pf.clock
---@field day integer each from 0
---@field hour integer each from 0
---@field minute integer each from 0
---@field minutes integer since the first day's midnight
---@field day_part number 0 at midnight, rising each tick to 1: for the light

---A cell of one of a town's maps, which may be given by its file's name.
---@class pf.spot
---@field map pf.level
---@field column integer
---@field row integer

---Text is "" where there is none, and lasts as long as the town.
---@class pf.person
---@field name string
---@field trade string
---@field activity string the line of their day that they are on
---@field place string the line of their day that they are on
---@field thing string the class of what they are using, such as "bed"
---@field spot pf.spot where they stand or are stepping to; a zero map if removed
---@field ahead pf.spot the cell that they face
---@field x integer the top left corner of a cell-sized box, moving smoothly
---@field y integer the top left corner of a cell-sized box, moving smoothly
---@field facing pf.facing
---@field frame integer in a sheet of four rows of four: stand, left foot, stand, right foot
---@field look integer their "look" in the town's file, for choosing a sheet
---@field held boolean
---@field busy boolean in mid-step, or on the way somewhere
---@field squeezing boolean changing cells with someone, each edging to their right
---@field waiting boolean at a task, for the others
---@field dealing pf.dealing
---@field partner integer whom they deal with, make for or follow; or `pf.NOBODY`
---@field health integer
---@field full_health integer
---@field strength integer
---@field coins integer
---@field data any their "data" in the town's file, or else their trade's
---@field properties table<string,any> of their object, if they come from a map

---@class pf.target
---@field x integer in any units
---@field y integer in any units
---@field health integer one with 0 or less is never chosen
---@field score integer

---The camera, or anything else that walks.
---@class pf.walker: userdata
---@field x number
---@field y number
---@field angle number
---@field radius number up to half a cell; default a quarter
---@field rise number of the camera, from half way up the walls; it stays under the ceiling
---@field tilt number the slope of its view, from -1 (down) to 1 (up)

---@class pf.walker_fields
---@field x? number
---@field y? number
---@field angle? number
---@field radius? number
---@field rise? number
---@field tilt? number

---A picture that stands in the level and always faces the viewer.
---@class pf.maze_sprite
---@field image? pf.image|string|false nil hides it
---@field x? number|false
---@field y? number|false
---@field lift? number|false of its bottom edge, above the floor
---@field height? number|false default: to the scale of the map's tiles
---@field views? number|false With 8 views, the image's frame shows its front, and each of the next 7 shows it turned by another eighth to its own right. Any other number works alike; default 1.
---@field angle? number|false the way it faces
---@field radius? number|false as a target; default: shots pass it
---@field bright? boolean|false it ignores the light
---@field remap? pf.remap|table|false changes each index, before the light does
---@field blend? pf.blend|false mixes it with what is behind

---@class pf.maze_hit
---@field kind pf.maze_hit_kind
---@field distance number for nothing, `pf.MAZE_RANGE` cells
---@field x number
---@field y number
---@field column integer of a wall or door,
---@field row integer of a wall or door,
---@field tile integer and its tile
---@field sprite integer its place in the list; otherwise nil

---@class pf.maze_lamp
---@field x? number|false
---@field y? number|false
---@field radius? number|false where it has faded out, up to 64 cells
---@field brightness? number|false percent, up to 1,600; default 100

---@class pf.maze_style
---@field sprites? pf.maze_sprite[]|false in any order
---@field light? pf.light|false default: all is fully lit
---@field reach? number|false the distance at which the light has faded out; default 12 cells
---@field dimmer? number|false levels taken off the light everywhere; negative adds some
---@field ceiling? pf.image|string|false For a map with no ceiling layer: frame n hangs over tile n, so a lone frame hangs over all. Tiles of the class "outdoors" have none.
---@field sky? pf.image|string|false Shows where there is no ceiling. It stands on the horizon, reaches 30 degrees up, and goes round as many times as keeps its shape: once if it is 11 times as wide as it is high.
---@field sky_color? number|false palette indices, for where there is no picture
---@field floor_color? number|false palette indices, for where there is no picture
---@field field_of_view? number|false across the viewport, 1/36 to 5/12 of a turn; default 1/5
---@field cell_light? pf.grid|false each cell's own light, from 0 to 255, added to the viewer's. It needs a `light`, and does not fade with distance.

---@class pf.slot
---@field status? pf.slot_status|false
---@field label? string|false

---@class pf.scene_desc
---@field eye? pf.eye_fields|userdata|false
---@field sun? table|userdata|false the direction towards it; default over the camera's left shoulder
---@field sunlight? pf.color|false default nearly white. For none, use {1, 1, 1}.
---@field ambient? pf.color|false the light in the shade; default a dim blue-grey
---@field fog? pf.color|false also the sky's colour at the horizon
---@field fog_start? number|false the distances of no fog and of nothing else; default no fog
---@field fog_end? number|false the distances of no fog and of nothing else; default no fog
---@field first_index? number|false the range that shades come from; default up to the end
---@field index_count? number|false the range that shades come from; default up to the end
---@field no_dither? boolean|false takes the nearest entry alone, which shows bands
---@field no_depth_buffer? boolean|false The painter's algorithm, which is quicker: each call draws over those before, a model's faces go from far to near with their backs culled, and nothing is dithered.

---A 3D camera. A new one stands at the origin and looks along +y. It sees up to 16,384 units along each of its own axes, and what lies beyond is pressed back to there.
---@class pf.eye: userdata
---@field at pf.vec3|table
---@field yaw number as in `pf.transform`
---@field pitch number as in `pf.transform`
---@field roll number as in `pf.transform`
---@field projection pf.projection
---@field field_of_view number In perspective: from side to side, 1 to 170 degrees; default 1/6
---@field nearest number all that is closer is cut off; up to 256; default 1/16
---@field width number Otherwise, the window on the world, in its units, with `at` in the middle: default a unit for each pixel
---@field height number default the same scale as across
local eye = {}

---@class pf.eye_fields
---@field at? table|userdata
---@field yaw? number
---@field pitch? number
---@field roll? number
---@field projection? pf.projection
---@field field_of_view? number
---@field nearest? number
---@field width? number
---@field height? number

---Sets the yaw and pitch that face a point.
---@param target table|userdata
---@overload fun(self: pf.eye, target_x: number, target_y: number, target_z: number)
function eye:look_at(target) end

---Keeps the angles, and moves the camera to where it faces a point from that distance.
---@param target table|userdata
---@param distance number
---@overload fun(self: pf.eye, target_x: number, target_y: number, target_z: number, distance: number)
function eye:orbit(target, distance) end

---Where a point appears when the camera's view fills a viewport: for labels, sprites and aiming.
---@param viewport table|userdata
---@param point table|userdata
---@return pf.projected
---@overload fun(self: pf.eye, viewport_x: number, viewport_y: number, viewport_width: number, viewport_height: number, point_x: number, point_y: number, point_z: number): pf.projected
function eye:project(viewport, point) end

---@class pf.fog_style
---@field color? number|false covers unseen cells
---@field remembered? pf.remap|table|false dims those cells; default: every other pixel is `color`

---@class pf.music_info
---@field title string "" if the file gives none
---@field format string such as "Protracker M.K."
---@field length_ms integer played once
---@field channel_count integer of a module, or those with notes in a MIDI file, or of a recording
---@field order_count integer how many patterns a module plays in turn; otherwise 0
---@field sample_count integer of a module; otherwise 0

---@class pf.music_options
---@field quieter? number|false as for a sound
---@field fade_ms? number|false how long this change takes: from the last song, or from the last volume
---@field start_ms? number|false where a song that is not yet playing begins
---@field once? boolean|false default: it loops with no gap
---@field paused? boolean|false

---What is being heard. It follows the sound device's clock, so it is for drawing only.
---@class pf.sound_status
---@field music_ms integer from the song's start
---@field order integer in a module, each from 0
---@field pattern integer in a module, each from 0
---@field row integer in a module, each from 0
---@field voice_count integer how many sounds are playing
---@field level integer[] the highest sample in `waveform`, left and right: 0 to 32,767
---@field song_levels integer[] a module's or MIDI file's channels: 0 to 64

---A thing is scaled, rolled, pitched, yawed and moved, in that order. 1 is a whole turn.
---@class pf.transform
---@field at? table|userdata|false
---@field yaw? number|false turns its nose, +y, to the right
---@field pitch? number|false lifts its nose
---@field roll? number|false lowers its right side
---@field scale? number|false default 1

---@class pf.projected
---@field x integer the pixel, which may lie outside the viewport
---@field y integer the pixel, which may lie outside the viewport
---@field distance number along the line of sight
---@field in_front boolean if not, there is no pixel

---A cubic Bézier curve, measured. Make it with a call below.
---@class pf.curve: userdata
---@field length number

---@class pf.curve_point
---@field x number
---@field y number
---@field angle number the way that it leads

---A number that glides. Read `value`; to put it somewhere at once, tween it in 0 ticks.
---@class pf.tween: userdata
---@field value number
---@field easing pf.easing
---@field timer pf.timer
local tween = {}

---@class pf.tween_fields
---@field value? number
---@field easing? pf.easing
---@field timer? pf.timer_fields|userdata

---Sends it from where it is to a value. If it is already on its way there, nothing changes, so this may be called on every tick.
---@param to number
---@param ticks number
---@param easing? pf.easing
function tween:to(to, ticks, easing) end

---Moves it by a tick. True on the one tick when it arrives, which is the time to start the next.
---@return boolean
function tween:update() end

---@class pf.menu_desc
---@field title? string|false
---@field items? string[]|false `pf.add_menu_item` adds more
---@field anchor? pf.anchor|false on the screen
---@field offset? table|userdata|false from there, inwards; from the centre, right and down
---@field width? number|false default what its text needs
---@field rows? number|false shown at once, the rest by scrolling; default as many as fit
---@field cursor? number|false the item to start on
---@field player? number|false who works it, or `pf.ANY_PLAYER`
---@field must_choose? boolean|false it cannot be cancelled
---@field stays_open? boolean|false after a choice, until `pf.close_menu`
---@field pause_cancels? boolean|false `pf.PAUSE` does, as well as `pf.CANCEL`

---all zero for no room.
---@class pf.room
---@field map pf.level
---@field origin pf.point the world's pixel at the map's (0, 0)
---@field bounds pf.rect the map's, in the world's pixels

---An event in the town.
---@class pf.news
---@field kind pf.news_kind
---@field who integer
---@field other integer
---@field spot pf.spot default where `who` is
---@field name string
---@field dealing pf.dealing
---@field amount integer

---@class pf.config
---@field title? string|false of the window; default the program's name
---@field id? string|false names the folder for saves; default made from the title
---@field help? string|false added to --help: what the game is, its --set values
---@field argument? string|false if it takes a file: that file's name in --help
---@field width? number|false default 320 x 200
---@field height? number|false default 320 x 200
---@field scaling? pf.scaling|false until the player chooses another
---@field tick_rate? number|false ticks a second, 1 to 1000; default 60
---@field players? number|false 1 to `pf.MAX_PLAYERS`; default 1
---@field actions? (pf.action|string[]|string)[]|false numbered from 0; "aim" adds the four of `pf.aim`, and a name such as "left" changes a standard one
---@field version? string|false netplay refuses a peer that has another; recordings keep it
---@field first_pad_player? number|false who gets the first gamepad; the next go to the players after
---@field mods_share_saves? boolean|false if no mod can change the rules; else they get slots of their own

---Something that a player can do, with the controls that do it until they are rebound.
---@class pf.action
---@field name? string|false a-z, 0-9 and '_'; used in replays, settings and the options screen
---@field keys? string|string[]|false up to three, such as "space z mouse_left"; or that for each player
---@field pad? string|false Up to three of: a b x y back start lb rb lt rt ls rs up down left right, and the sticks' ls_up ls_down ls_left ls_right rs_up rs_down rs_left rs_right.

---Puts a value in a slot when this tick ends. Tables may hold kit objects and each other; classes and functions are saved by name. The label is for a list of slots.
---@param slot string
---@param value any
---@param label string
function pf.write_save(slot, value, label) end

---A copy of what a slot held when this tick began; nil if there is nothing that can be loaded.
---@param slot string
---@return any
function pf.read_save(slot) end

---What a slot holds, for a menu.
---@param slot string
---@return pf.slot
function pf.describe_slot(slot) end

---Describes the game. Call it first in main.lua, or not at all.
---@param description pf.config
function pf.game(description) end

---Loads a picture as a solid image, with its indices as they are.
---@param name string
---@return pf.image
---@overload fun(name: string, options?: pf.image_options): pf.image
function pf.load_image(name) end

---The same, but see-through where its file says, or else at index 0. All these calls also take a sprite sheet's JSON, XML or .atlas file, with its frames, animations and slices.
---@param name string
---@return pf.image
function pf.load_sprite(name) end

---The same as a sprite, cut into frames.
---@param name string
---@param frame_width number
---@param frame_height number
---@return pf.image
function pf.load_sheet(name, frame_width, frame_height) end

---Loads a picture in any other way.
---@param name string
---@param options? pf.image_options
---@return pf.image
function pf.load_image_with(name, options) end

---Loads a palette file, or a picture's colours. Returns how many colours were set.
---@param name string
---@param options? pf.palette_options
---@return integer
function pf.load_palette(name, options) end

---Loads a TrueType, OpenType, BMFont or BDF font, or a picture with a frame for each character. A file at another size, or smoothed in another way, is another font.
---@param name string
---@param options? pf.font_options
---@return pf.font
function pf.load_font(name, options) end

---Loads a Tiled map or an LDtk level, with all the files that it names. "game.ldtk" is a project's first level, and "game.ldtk#Cave" another. Each call gives a fresh level, with no tiles changed. Set the game's palette first.
---@param name string
---@return pf.level
---@overload fun(name: string, options?: pf.map_options): pf.level
function pf.load_map(name) end

---Loads a Tiled, LDtk, text or raw map in any other way.
---@param name string
---@param options? pf.map_options
---@return pf.level
function pf.load_map_with(name, options) end

---Loads a Tiled .world or an LDtk project and all its maps, each under its own name.
---@param name string
---@param options? pf.map_options
---@return pf.world
function pf.load_world(name, options) end

---Loads a Wavefront OBJ file with its materials and textures. If those are missing, it warns.
---@param name string
---@param options? pf.model_options
---@return pf.model
function pf.load_model(name, options) end

---Loads a WAV, Ogg, MP3, FLAC or VOC file, or sfxr's settings, decoding all of it.
---@param name string
---@return pf.sound
---@overload fun(name: string, options?: pf.audio_options): pf.sound
function pf.load_sound(name) end

---Loads a WAV, Ogg, MP3, FLAC or VOC file, or sfxr's settings, decoding all of it.
---@param name string
---@param options? pf.audio_options
---@return pf.sound
function pf.load_sound_with(name, options) end

---Makes a sound from a recipe, unless the game or a mod has a file to take its place: for the name "sounds/coin", that is sounds/coin.wav, .ogg, .flac, .mp3, .voc, .sfs, .sfxr, .rfx or .json.
---@param name string
---@param recipe pf.recipe|pf.preset
---@return pf.sound
function pf.make_sound(name, recipe) end

---The same from jsfxr's settings: a link such as "https://sfxr.me/#...", the code after its '#', or its JSON. as3sfxr's list of numbers will do too.
---@param name string
---@param settings string
---@return pf.sound
function pf.make_sfxr(name, settings) end

---Makes a sound from the game's own samples.
---@param desc pf.sound_desc
---@return pf.sound
function pf.add_sound(desc) end

---Loads a MOD, S3M, XM, IT, GDM or MIDI file, or any that `pf.load_sound` takes. On a machine that cannot play MIDI, such a song is silent after a warning, unless `error` asks to be told.
---@param name string
---@return pf.music
---@overload fun(name: string, options?: pf.audio_options): pf.music
function pf.load_music(name) end

---Loads a MOD, S3M, XM, IT, GDM or MIDI file, or any that `pf.load_sound` takes. On a machine that cannot play MIDI, such a song is silent after a warning, unless `error` asks to be told.
---@param name string
---@param options? pf.audio_options
---@return pf.music
function pf.load_music_with(name, options) end

---Loads a JSON file.
---@param name string
---@param options? pf.data_options
---@return any
function pf.load_data(name, options) end

---Loads any file as it is.
---@param name string
---@return string
function pf.load_bytes(name) end

---Whether the game or a mod has a file of that name.
---@param name string
---@return boolean
function pf.asset_exists(name) end

---The names of the files directly in a folder, over the game and all mods, sorted with 2 before 10. Hidden files and the junk that file managers leave are skipped.
---@param folder? string
---@return string[]
function pf.list_assets(folder) end

---The asset name of the file given on the command line (see `pf.config`'s `argument`), or nil.
---@return string?
function pf.file_argument() end

---Whether two boxes share a pixel.
---@param a table|userdata
---@param b table|userdata
---@return boolean
---@overload fun(a_x: number, a_y: number, a_width: number, a_height: number, b_x: number, b_y: number, b_width: number, b_height: number): boolean
function pf.rects_overlap(a, b) end

---Whether a pixel is inside a box.
---@param rect table|userdata
---@param x number
---@param y number
---@return boolean
---@overload fun(rect_x: number, rect_y: number, rect_width: number, rect_height: number, x: number, y: number): boolean
---@overload fun(rect: table|userdata, at: table|userdata): boolean
function pf.rect_contains(rect, x, y) end

---The pixels that two boxes share; all zero if there are none.
---@param a table|userdata
---@param b table|userdata
---@return pf.rect
---@overload fun(a_x: number, a_y: number, a_width: number, a_height: number, b_x: number, b_y: number, b_width: number, b_height: number): pf.rect
function pf.rect_intersection(a, b) end

---A fast hash, the same on every machine and in every version; not for secrets.
---@param data string
---@param seed? number
---@return integer
function pf.hash(data, seed) end

---Its place is in whole pixels. To move it by less on a tick, set `dx` and `dy`.
---@param fields? pf.body_fields|userdata|pf.rect|pf.object
---@return pf.body
---@overload fun(fields_x: number, fields_y: number, fields_width: number, fields_height: number): pf.body
function pf.body(fields) end

---Moves a platform by its speed, or to a place within 32,768 pixels. Even one that rests must be moved, by nothing. To put one somewhere with no effect on bodies, set its box.
---@param platform pf.platform
function pf.platform_move(platform) end

---Moves a platform by its speed, or to a place within 32,768 pixels. Even one that rests must be moved, by nothing. To put one somewhere with no effect on bodies, set its box.
---@param platform pf.platform
---@param x number
---@param y number
---@overload fun(platform: pf.platform, at: table|userdata)
function pf.platform_move_to(platform, x, y) end

---Lets the platforms carry and push a body, then moves it by its speed: across, and then down or up, each as far as it can go. At no speed does it enter or pass a wall. It slides up slopes. While `dy` presses it on a floor, it also follows slopes down and rides on platforms. Returns whether it hit anything: a wall, a ceiling, or a floor while `dy` was above 0.
---@param body pf.body
---@param terrain pf.level|string
---@return boolean
function pf.body_move(body, terrain) end

---As `pf.body_move`, seen from above: where only a corner is in its way, it slides round. So it turns into a corridor that it only just fits, and finds a doorway while it scrapes along a wall.
---@param body pf.body
---@param terrain pf.level|string
---@return boolean
function pf.body_slide(body, terrain) end

---Sets its speed, and slides it. `way` is as `pf.stick` gives it, or -1, 0 or 1 each way. No diagonal is faster. On an isometric map, steps up and down are shortened as its cells are.
---@param body pf.body
---@param terrain pf.level|string
---@param way table|userdata
---@param speed number
---@return boolean
---@overload fun(body: pf.body, terrain: pf.level|string, way_x: number, way_y: number, speed: number): boolean
function pf.body_walk(body, terrain, way, speed) end

---Call before `pf.body_move`, with the speed at which the player asks to climb; negative is up. Any speed but 0 takes hold of a ladder that leads that way from the body's middle. While it holds one, this sets `dx` and `dy` and returns true. It lets go by itself at either end.
---@param body pf.body
---@param terrain pf.level|string
---@param speed number
---@return boolean
function pf.body_climb(body, terrain, speed) end

---Whether a box is clear of walls, slopes and solid platforms.
---@param terrain pf.level|string
---@param box table|userdata
---@return boolean
---@overload fun(terrain: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number): boolean
function pf.box_fits(terrain, box) end

---How far a box could fall, up to `limit` pixels: to find a ledge, or to place a shadow.
---@param terrain pf.level|string
---@param box table|userdata
---@param limit number
---@return integer
---@overload fun(terrain: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number, limit: number): integer
function pf.floor_distance(terrain, box, limit) end

---Follows a line through every pixel that it crosses, until a wall, a slope or a platform stops it, or it comes down on a one-way floor. It cannot slip between two corners that touch.
---@param terrain pf.level|string
---@param from table|userdata
---@param to table|userdata
---@return pf.ray
---@overload fun(terrain: pf.level|string, from_x: number, from_y: number, to_x: number, to_y: number): pf.ray
function pf.cast_ray(terrain, from, to) end

---Whether such a line gets through, one-way floors aside. It is the same from either end.
---@param terrain pf.level|string
---@param from table|userdata
---@param to table|userdata
---@return boolean
---@overload fun(terrain: pf.level|string, from_x: number, from_y: number, to_x: number, to_y: number): boolean
function pf.line_of_sight(terrain, from, to) end

---Indexes a list of boxes or bodies of any sizes. Empty boxes are left out.
---@param boxes (table|userdata)[]
---@return pf.crowd
function pf.crowd_build(boxes) end

---The places in the list of the boxes that overlap an area. The same boxes always give the same order.
---@param crowd pf.crowd
---@param area table|userdata
---@return integer[]?
---@overload fun(crowd: pf.crowd, area_x: number, area_y: number, area_width: number, area_height: number): integer[]?
function pf.crowd_find(crowd, area) end

---The place in the list of the box whose middle is nearest to a point, and within `range` of it; the first of those that tie, or nil. The box at `except` is left out.
---@param crowd pf.crowd
---@param place table|userdata
---@param range number
---@param except? number
---@return integer?
---@overload fun(crowd: pf.crowd, place_x: number, place_y: number, range: number, except?: number): integer?
function pf.crowd_nearest(crowd, place, range, except) end

---Each pair of boxes that overlap, by their places in the list.
---@param crowd pf.crowd
---@return pf.pair[]
function pf.crowd_pairs(crowd) end

---Makes a new camera, with any of its fields; or a copy of another.
---@param fields? pf.camera_fields|userdata
---@return pf.camera
function pf.camera(fields) end

---Moves towards a point, and lets a shake die down. Call it once a tick. A world smaller than the window is centred in it. To shake a screen that does not scroll, follow its middle.
---@param camera pf.camera
---@param x number
---@param y number
---@overload fun(camera: pf.camera, at: table|userdata)
function pf.camera_follow(camera, x, y) end

---Centres on a point at once, within the bounds: for the start of a level.
---@param camera pf.camera
---@param x number
---@param y number
---@overload fun(camera: pf.camera, at: table|userdata)
function pf.camera_jump(camera, x, y) end

---Starts a shake of up to `pixels` that fades over `ticks`, unless a stronger one is under way.
---@param camera pf.camera
---@param pixels number
---@param ticks number
function pf.camera_shake(camera, pixels, ticks) end

---The part of the world that it sees, with any shake.
---@param camera pf.camera_fields|userdata
---@return pf.rect
function pf.camera_view(camera) end

---The world's pixel that it shows at a pixel of the page, such as `pf.mouse` gives.
---@param camera pf.camera_fields|userdata
---@param on_page table|userdata
---@return pf.point
---@overload fun(camera: pf.camera_fields|userdata, on_page_x: number, on_page_y: number): pf.point
function pf.camera_to_world(camera, on_page) end

---Sets a canvas's viewport and origin, so that what follows is drawn in the world's pixels. `pf.reset_view` goes back to the page's.
---@param camera pf.camera_fields|userdata
function pf.use_camera(camera) end

---Confines all drawing to a box, given from the canvas's corner whatever the origin.
---@param x number
---@param y number
---@param width number
---@param height number
---@overload fun(at: table|userdata, width: number, height: number)
function pf.set_viewport(x, y, width, height) end

---Says where on the canvas (0, 0) falls. To scroll, pass minus the camera's position.
---@param x number
---@param y number
---@overload fun(at: table|userdata)
function pf.set_origin(x, y) end

---Opens the viewport to the whole canvas and puts the origin back in its corner.
function pf.reset_view() end

---Copies width x height bytes, row after row, into a box: the quick way to set many pixels.
---@param box table|userdata
---@param bytes string|number[]|string|pf.grid
---@param order? pf.pixel_order
---@overload fun(box_x: number, box_y: number, box_width: number, box_height: number, bytes: string|number[]|string|pf.grid, order?: pf.pixel_order)
function pf.upload(box, bytes, order) end

---The reverse of `pf.upload`. Pixels outside the viewport come out as 0.
---@param box table|userdata
---@param order? pf.pixel_order
---@return string
---@overload fun(box_x: number, box_y: number, box_width: number, box_height: number, order?: pf.pixel_order): string
function pf.download(box, order) end

---Shows an index in another colour from row y down, until a lower row changes it again.
---@param y number
---@param index number
---@param color pf.color
function pf.scanline_color(y, index, color) end

---Changes all 256 colours from row y down. The palette is copied.
---@param y number
---@param palette? pf.palette
---@overload fun(y: number)
function pf.scanline_palette(y, palette) end

---Makes row y alone show the pixels that lie dx to the right and dy below, wrapping round.
---@param y number
---@param dx number
---@param dy number
function pf.scanline_offset(y, dx, dy) end

---Takes all scanline effects away.
function pf.reset_scanlines() end

---Whether an action is held now, began on this tick, or ended on this tick.
---@param player number
---@param action number|string
---@return boolean
function pf.held(player, action) end

---Whether an action is held now, began on this tick, or ended on this tick.
---@param player number
---@param action number|string
---@return boolean
function pf.pressed(player, action) end

---Whether an action is held now, began on this tick, or ended on this tick.
---@param player number
---@param action number|string
---@return boolean
function pf.released(player, action) end

---Whether an action began on this tick or, being held, repeats as a key does: for menus.
---@param player number
---@param action number|string
---@return boolean
function pf.repeated(player, action) end

----1, 0 or 1, from `pf.LEFT` and `pf.RIGHT`, or from `pf.UP` and `pf.DOWN`.
---@param player? number
---@return integer
function pf.axis_x(player) end

----1, 0 or 1, from `pf.LEFT` and `pf.RIGHT`, or from `pf.UP` and `pf.DOWN`.
---@param player? number
---@return integer
function pf.axis_y(player) end

---The left stick, each way from -1 to 1. While it rests, the axes above stand in.
---@param player? number
---@return pf.vector
function pf.stick(player) end

---The right stick, up to 1 long. While it rests, the "aim" actions stand in.
---@param player? number
---@return pf.vector
function pf.aim(player) end

---In draw, lets the mouse work a player's right stick until the next draw. While the left button or a finger is down, `pf.aim` points to it from `from`, which moves by the page's origin. Unlike `pf.mouse`, that works in a networked match, where a call for another machine's player is ignored.
---@param player number
---@param from table|userdata
---@overload fun(player: number, from_x: number, from_y: number)
function pf.aim_with_mouse(player, from) end

---From 0 to 1: how far the trigger of an action that is declared with "lt" or "rt" is pulled. A key or button gives 1.
---@param player number
---@param action number|string
---@return number
function pf.strength(player, action) end

---Whether any action, key or mouse button went down on this tick.
---@return boolean
function pf.any_pressed() end

---Whether the window lost focus or a pad was unplugged just before this tick: a time to pause.
---@return boolean
function pf.interrupted() end

---In update, shakes a player's pad, or for `pf.ANY_PLAYER` everyone's, for up to 5,000 ms. `heavy` and `light` are the percent of its two motors. Where calls overlap, the strongest is felt; one of 0 ms stops them all. Like sound, it is no part of the state.
---@param player number
---@param heavy number
---@param light number
---@param ms number
function pf.rumble(player, heavy, light, ms) end

---The same three questions for a key.
---@param key pf.key
---@return boolean
function pf.key_held(key) end

---The same three questions for a key.
---@param key pf.key
---@return boolean
function pf.key_pressed(key) end

---The same three questions for a key.
---@param key pf.key
---@return boolean
function pf.key_released(key) end

---What was typed on this tick, in the player's own layout; Backspace is '\b'. The system sends text only while a game keeps asking, since an input method would take the keys of play.
---@return string
function pf.typed_text() end

---Call on every tick of a text field. On the next, keys that type trigger no actions.
function pf.expect_text() end

---Applies this tick's typing to a text. Gives the new text, and whether it changed.
---@param text string
---@param max_characters? number
---@return string
---@return boolean
function pf.edit_text(text, max_characters) end

---The same for a gamepad, as in an arcade: up and down change the last letter, right adds one and left removes one. Call it beside `pf.edit_text`.
---@param player number
---@param text string
---@param max_characters? number
---@return string
---@return boolean
function pf.spell_text(player, text, max_characters) end

---The pointer's pixel on the page; the nearest one when it is outside.
---@return pf.point
function pf.mouse() end

---How far the mouse moved on this tick: in pixels of the page or, if relative, its own counts.
---@return pf.point
function pf.mouse_motion() end

---Notches that the wheel turned on this tick; positive is up the page: away from the player, unless their system reverses it.
---@return integer
function pf.mouse_wheel() end

---The same three questions for a mouse button.
---@param button pf.mouse_button
---@return boolean
function pf.mouse_held(button) end

---The same three questions for a mouse button.
---@param button pf.mouse_button
---@return boolean
function pf.mouse_pressed(button) end

---The same three questions for a mouse button.
---@param button pf.mouse_button
---@return boolean
function pf.mouse_released(button) end

---Shows, hides or captures the pointer, until it is changed again.
---@param mode pf.pointer_mode
function pf.set_pointer_mode(mode) end

---For hints in draw: the first key that an action is bound to now, such as "Space", or its pad button if the player last used a pad. It differs between players' machines, so keep it out of the state. "" if there is none.
---@param player number
---@param action number|string
---@return string
function pf.control_name(player, action) end

---Gives nil, or closes the menu and gives the chosen item, from 1, or `pf.CANCELLED`.
---@param menu pf.menu|pf.dialogue
---@param look? pf.look
---@return integer?
function pf.update_menu(menu, look) end

---Gives nil, or closes the box and gives the choice, from 1; 1 if it had none.
---@param dialogue pf.dialogue
---@param look? pf.look
---@return integer?
function pf.update_dialogue(dialogue, look) end

---For a menu that the game draws itself; call it on every tick of that. Unlike `pf.mouse`, it works in a networked match. Under --monkey it leaves the mouse out.
---@param player? number
---@return pf.menu_input
function pf.read_menu_input(player) end

---Fills the viewport.
---@param color? number
function pf.clear(color) end

---Sets one pixel.
---@param x number
---@param y number
---@param color number
---@overload fun(x: number, y: number, paint?: pf.paint)
---@overload fun(at: table|userdata, color: number)
---@overload fun(at: table|userdata, paint?: pf.paint)
function pf.draw_point(x, y, color) end

---The index at a pixel, or -1 outside the viewport.
---@param x number
---@param y number
---@return integer
---@overload fun(at: table|userdata): integer
function pf.read_point(x, y) end

---A line with both its ends. It has the same pixels either way round, however it is clipped.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color number
---@overload fun(x1: number, y1: number, x2: number, y2: number, paint?: pf.paint)
function pf.draw_line(x1, y1, x2, y2, color) end

---The outermost pixels of a box, and all of them.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color number
---@overload fun(x: number, y: number, width: number, height: number, paint?: pf.paint)
---@overload fun(at: table|userdata, width: number, height: number, color: number)
---@overload fun(at: table|userdata, width: number, height: number, paint?: pf.paint)
function pf.draw_rect(x, y, width, height, color) end

---The outermost pixels of a box, and all of them.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color number
---@overload fun(x: number, y: number, width: number, height: number, paint?: pf.paint)
---@overload fun(at: table|userdata, width: number, height: number, color: number)
---@overload fun(at: table|userdata, width: number, height: number, paint?: pf.paint)
function pf.fill_rect(x, y, width, height, color) end

---Sends the pixels in a box through a remap: a shadow, or glass with `blend[color]`.
---@param x number
---@param y number
---@param width number
---@param height number
---@param remap pf.remap|table
---@overload fun(at: table|userdata, width: number, height: number, remap: pf.remap|table)
function pf.remap_rect(x, y, width, height, remap) end

---An ellipse round (x, y), 2 * radius + 1 pixels across: its outermost pixels, and all of them. A negative radius draws nothing.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param color number
---@overload fun(x: number, y: number, radius_x: number, radius_y: number, paint?: pf.paint)
---@overload fun(at: table|userdata, radius_x: number, radius_y: number, color: number)
---@overload fun(at: table|userdata, radius_x: number, radius_y: number, paint?: pf.paint)
function pf.draw_ellipse(x, y, radius_x, radius_y, color) end

---An ellipse round (x, y), 2 * radius + 1 pixels across: its outermost pixels, and all of them. A negative radius draws nothing.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param color number
---@overload fun(x: number, y: number, radius_x: number, radius_y: number, paint?: pf.paint)
---@overload fun(at: table|userdata, radius_x: number, radius_y: number, color: number)
---@overload fun(at: table|userdata, radius_x: number, radius_y: number, paint?: pf.paint)
function pf.fill_ellipse(x, y, radius_x, radius_y, color) end

---Lines from corner to corner, and back to the first.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
---@param color number
---@overload fun(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, paint?: pf.paint)
function pf.draw_triangle(x1, y1, x2, y2, x3, y3, color) end

---Lines from corner to corner, and back to the first.
---@param corners (table|userdata)[]
---@param color number
---@overload fun(corners: (table|userdata)[], paint?: pf.paint)
function pf.draw_polygon(corners, color) end

---The pixels inside, with those on top and left edges but not on bottom and right ones, so shapes that share an edge leave no gap and no pixel drawn twice. Crossing edges fill by even-odd.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
---@param color number
---@overload fun(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, paint?: pf.paint)
function pf.fill_triangle(x1, y1, x2, y2, x3, y3, color) end

---The pixels inside, with those on top and left edges but not on bottom and right ones, so shapes that share an edge leave no gap and no pixel drawn twice. Crossing edges fill by even-odd.
---@param corners (table|userdata)[]
---@param color number
---@overload fun(corners: (table|userdata)[], paint?: pf.paint)
function pf.fill_polygon(corners, color) end

---Recolours the patch of one index that holds (x, y), spreading up, down and sideways.
---@param x number
---@param y number
---@param color number
---@return boolean
---@overload fun(at: table|userdata, color: number): boolean
function pf.flood_fill(x, y, color) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x number
---@param y number
---@param paint? pf.paint
---@overload fun(at: table|userdata, paint?: pf.paint)
function pf.draw_point_with(x, y, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param paint? pf.paint
function pf.draw_line_with(x1, y1, x2, y2, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x number
---@param y number
---@param width number
---@param height number
---@param paint? pf.paint
---@overload fun(at: table|userdata, width: number, height: number, paint?: pf.paint)
function pf.draw_rect_with(x, y, width, height, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x number
---@param y number
---@param width number
---@param height number
---@param paint? pf.paint
---@overload fun(at: table|userdata, width: number, height: number, paint?: pf.paint)
function pf.fill_rect_with(x, y, width, height, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param paint? pf.paint
---@overload fun(at: table|userdata, radius_x: number, radius_y: number, paint?: pf.paint)
function pf.draw_ellipse_with(x, y, radius_x, radius_y, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param paint? pf.paint
---@overload fun(at: table|userdata, radius_x: number, radius_y: number, paint?: pf.paint)
function pf.fill_ellipse_with(x, y, radius_x, radius_y, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
---@param paint? pf.paint
function pf.draw_triangle_with(x1, y1, x2, y2, x3, y3, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
---@param paint? pf.paint
function pf.fill_triangle_with(x1, y1, x2, y2, x3, y3, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param corners (table|userdata)[]
---@param paint? pf.paint
function pf.draw_polygon_with(corners, paint) end

---Each covers the same pixels as its namesake above, and none of them twice.
---@param corners (table|userdata)[]
---@param paint? pf.paint
function pf.fill_polygon_with(corners, paint) end

---Draws a frame with its top left corner at (x, y). It must not be the canvas's own pixels.
---@param image pf.image|string
---@param x number
---@param y number
---@overload fun(image: pf.image|string, x: number, y: number, style?: pf.image_style)
---@overload fun(image: pf.image|string, at: table|userdata)
---@overload fun(image: pf.image|string, at: table|userdata, style?: pf.image_style)
function pf.draw_image(image, x, y) end

---Draws a frame with its top left corner at (x, y). It must not be the canvas's own pixels.
---@param image pf.image|string
---@param x number
---@param y number
---@param style? pf.image_style
---@overload fun(image: pf.image|string, at: table|userdata, style?: pf.image_style)
function pf.draw_image_with(image, x, y, style) end

---Draws a frame with its centre at (x, y), turned by `angle` and enlarged by `zoom` (1 keeps its size; 0 or less draws nothing). An odd side's centre is the middle of that pixel.
---@param image pf.image|string
---@param x number
---@param y number
---@param angle number
---@param zoom? number
---@param style? pf.image_style
---@overload fun(image: pf.image|string, at: table|userdata, angle: number, zoom?: number, style?: pf.image_style)
function pf.draw_rotated(image, x, y, angle, zoom, style) end

---Stretches a triangle of a frame over the pixels that `pf.fill_triangle` would fill. The style does not stretch it. Nothing is drawn if a corner is 16,384 or more from the viewport's top left, across or down.
---@param image pf.image|string
---@param corners (table|userdata)[]
---@param style? pf.image_style
function pf.draw_textured(image, corners, style) end

---Draws a grid as `pf.draw_image` does an image.
---@param pixels pf.grid|pf.image
---@param x number
---@param y number
---@param style? pf.image_style
---@overload fun(pixels: pf.grid|pf.image, at: table|userdata, style?: pf.image_style)
function pf.draw_pixels(pixels, x, y, style) end

---Copies a box of `source`, by its own origin and viewport, to (x, y). Both may be one canvas.
---@param x number
---@param y number
---@param source pf.grid|pf.page_id
---@param box table|userdata
---@overload fun(x: number, y: number, source: pf.grid|pf.page_id, box_x: number, box_y: number, box_width: number, box_height: number)
---@overload fun(at: table|userdata, source: pf.grid|pf.page_id, box: table|userdata)
function pf.copy_rect(x, y, source, box) end

---Whether two frames would both draw on some pixel.
---@param a pf.placed
---@param b pf.placed
---@return boolean
function pf.images_overlap(a, b) end

---Whether a frame would draw on some pixel of a box.
---@param placed pf.placed
---@param box table|userdata
---@return boolean
---@overload fun(placed: pf.placed, box_x: number, box_y: number, box_width: number, box_height: number): boolean
function pf.image_overlaps_rect(placed, box) end

---Mirrors what has been drawn above the water in a box, rippling as `ticks` go by. Water whose mirror image lies above the viewport, or is water too, is left as it is.
---@param box table|userdata
---@param ticks number
---@param water? pf.water
---@overload fun(box_x: number, box_y: number, box_width: number, box_height: number, ticks: number, water?: pf.water)
function pf.draw_reflection(box, ticks, water) end

---Covers what is in the viewport by an amount from 0 (not at all) to 255 (wholly).
---@param amount number
---@param transition? pf.transition|pf.transition_kind
function pf.draw_transition(amount, transition) end

---An amount for a change of scene: it rises from 0 to 255 as `ticks` go from 0 to `half`, which is the time to swap scenes, and is 0 again from twice that on.
---@param ticks number
---@param half number
---@return integer
function pf.transition_amount(ticks, half) end

---Call last in draw. While scenes change, it covers the viewport by `pf.scenes_cover`.
---@param scenes pf.scenes_fields|userdata
---@param transition? pf.transition|pf.transition_kind
function pf.draw_scene_change(scenes, transition) end

---Scatters hot spots on a canvas of heat.
---@param heat pf.grid|pf.page_id
---@param spots? pf.hot_spots
function pf.stoke_fire(heat, spots) end

---Runs one tick of the fire in a canvas's viewport: heat rises, spreads and cools.
---@param heat pf.grid|pf.page_id
---@param fire? pf.fire
function pf.burn_fire(heat, fire) end

---Blurs a finished scene by its depth buffer, as a lens would. Blurred things in front spread over sharp ones, and those behind do not. Sharp pixels keep their indices.
---@param focus? pf.focus
function pf.blur_scene(focus) end

---How many ticks have ended: 0 in init and in the first update.
---@return integer
function pf.tick() end

---A random whole number from low to high, both included, from the stream that --seed starts.
---@param low number
---@param high number
---@return integer
function pf.random(low, high) end

---The config's `version` or, while a recording plays, the one that it was made with; "" for none. After changing a rule, keep the old one for old versions, and their replays still play.
---@return string
function pf.played_version() end

---The text given as --set NAME=VALUE, or the fallback.
---@param name string
---@param fallback? string
---@return string?
function pf.param(name, fallback) end

---The same as a whole number. One outside low to high ends the program as wrong usage.
---@param name string
---@param low number
---@param high number
---@param fallback number
---@return integer
function pf.param_int(name, low, high, fallback) end

---Whether the slot's last write failed, as on a full disk; the slot then holds what it did before. Ask from the tick after the write. In a networked match it is always false.
---@param slot string
---@return boolean
function pf.save_failed(slot) end

---Opens the options screen when this tick ends; no ticks run while it shows. Headless runs, monkeys, replays and networked matches skip it.
function pf.show_options() end

---Ends the run after this tick. Under --monkey it does nothing.
function pf.quit() end

---Ends the run with status 1 and this line on standard error. Only the first failure is shown.
---@param format any
---@param ... any
function pf.fail(format, ...) end

---The palette in use, not a copy: the page's in draw, and otherwise the game's.
---@return pf.palette
function pf.app_palette() end

---Makes an image. Strips of a sheet too narrow for a frame are left out.
---@param desc? pf.image_desc
---@return pf.image
function pf.image_create(desc) end

---Makes an image from strings typed in the source, a character to a pixel. The key is the lowest index that the strings do not use. A character that is not in the legend, nor '.' or ' ', is refused with its row and column.
---@param text pf.image_text
---@return pf.image
function pf.image_from_text(text) end

---Makes a solid image from a box of what is being drawn on.
---@param box table|userdata
---@return pf.image
---@overload fun(box_x: number, box_y: number, box_width: number, box_height: number): pf.image
function pf.image_capture(box) end

---Makes one index see-through in all frames, or none if `key` is negative.
---@param image pf.image|string
---@param key number
function pf.image_set_key(image, key) end

---A copy of a frame's pixels.
---@param image pf.image|string
---@return pf.grid
function pf.image_pixels(image) end

---Frame `index` of an image, from 0. An index past either end wraps round.
---@param image pf.image|string
---@param index number
---@return pf.image
function pf.frame(image, index) end

---The frame that a sprite sheet calls "coin" or "coin.png", or else the first of that animation. An unknown name gives frame 0 and a warning. It searches, so keep the result.
---@param image pf.image|string
---@param name string
---@return pf.image
function pf.find_frame(image, name) end

---How many frames an image has.
---@param image pf.image|string
---@return integer
function pf.frame_count(image) end

---Adds an animation to an image, or replaces the one of that name, in any letter case. All of it is copied.
---@param image pf.image|string
---@param animation? pf.animation
---@return boolean
function pf.animation_add(image, animation) end

---The frame to show `ticks` after an animation began. With no name, it plays all frames in a loop; an unknown one gives frame 0 and a warning.
---@param image pf.image|string
---@param name? string
---@param ticks number
---@return pf.image
function pf.animate(image, name, ticks) end

---Ticks until an animation comes to rest, or for one loop of an endless one; 0 if unknown.
---@param image pf.image|string
---@param name? string
---@return integer
function pf.animation_ticks(image, name) end

---Whether an image has an animation of that name. It never warns.
---@param image pf.image|string
---@param name string
---@return boolean
function pf.has_animation(image, name) end

---The slice that holds in this frame; all zero if there is none.
---@param image pf.image|string
---@param name string
---@return pf.slice
function pf.image_slice(image, name) end

---Rotates a canvas's palette as the image's file says it stands `ticks` after the start.
---@param image pf.image|string
---@param ticks number
function pf.cycle_colors(image, ticks) end

---Makes a table, and writes any shades into the palette. Call it at the top of a file.
---@param palette? pf.palette
---@param desc? pf.light_table_desc
---@return pf.light_table
---@overload fun(desc?: pf.light_table_desc): pf.light_table
function pf.light_table_build(palette, desc) end

---Lights what has been drawn in the viewport. Lamps and tiles move by the canvas's origin.
---@param lighting pf.lighting
---@return boolean
function pf.draw_lighting(lighting) end

---The strongest part of the light at a pixel, flicker aside, from 0 to 255: to tell whether a thief is in the dark. It needs no table.
---@param lighting? pf.lighting
---@param x number
---@param y number
---@return integer
---@overload fun(lighting?: pf.lighting, at: table|userdata): integer
function pf.light_at(lighting, x, y) end

---A tile's number alone.
---@param tile number
---@return integer
function pf.tile_number(tile) end

---Its flips, such as `pf.FLIP_X`.
---@param tile number
---@return integer
function pf.tile_flip(tile) end

---A tile with these flips instead of its own.
---@param tile number
---@param flip number|string|boolean
---@return integer
function pf.flipped_tile(tile, flip) end

---Makes a level, at any time: from `rows` of text, from a list of `cells`, or empty with only `column_count` and `row_count`. A character that is neither in the legend nor a marker is refused with its row and column, and so is a tile that has no frame.
---@param desc pf.map_desc
---@return pf.level
function pf.map_create(desc) end

---A map's size, counts and properties.
---@param map pf.level|string
---@return pf.map_info
function pf.describe_map(map) end

---A layer's name, kind and properties.
---@param map pf.level|string
---@param layer number|string
---@return pf.layer_info
function pf.describe_layer(map, layer) end

---The first layer of that name, in any letter case; -1 if there is none.
---@param map pf.level|string
---@param name string
---@return integer
function pf.find_layer(map, name) end

---What a tile is, and how it looks at a tick.
---@param map pf.level|string
---@param tile number
---@param tick? number
---@return pf.tile_info
function pf.describe_tile(map, tile, tick) end

---The first tile of that class, in any letter case; 0 if there is none.
---@param map pf.level|string
---@param class_name string
---@return integer
function pf.find_tile(map, class_name) end

---An object by its position in the file, from 0; nil past the last.
---@param map pf.level|string
---@param index number
---@return pf.object
function pf.object_by_index(map, index) end

---The object with that id; nil if there is none.
---@param map pf.level|string
---@param id number
---@return pf.object
function pf.object_by_id(map, id) end

---Puts back the tiles of a level's file or text, and shuts its doors.
---@param map pf.level|string
function pf.restore_map(map) end

---The column and row that hold a pixel.
---@param map pf.level|string
---@param x number
---@param y number
---@return pf.point
---@overload fun(map: pf.level|string, at: table|userdata): pf.point
function pf.cell_at(map, x, y) end

---Draws an object's tile, with its size, flips and angle, moved by (dx, dy).
---@param object pf.object
---@param dx? number
---@param dy? number
function pf.draw_object(object, dx, dy) end

---As `pf.find_object` and `pf.find_box`.
---@param map pf.level|string
---@param name string
---@param previous? pf.object
---@return pf.object
function pf.next_object(map, name, previous) end

---As `pf.find_object` and `pf.find_box`.
---@param map pf.level|string
---@param name string
---@return pf.rect
function pf.object_box(map, name) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param map pf.level|string
---@param layer number|string
---@param column number
---@param row number
---@return integer
---@overload fun(map: pf.level|string, layer: number|string, at: table|userdata): integer
function pf.tile_at(map, layer, column, row) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param map pf.level|string
---@param column number
---@param row number
---@return pf.shape|pf.shape_kind
---@overload fun(map: pf.level|string, at: table|userdata): pf.shape|pf.shape_kind
function pf.shape_at(map, column, row) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param map pf.level|string
---@param box table|userdata
---@param class_name string
---@return pf.cell[]
---@overload fun(map: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number, class_name: string): pf.cell[]
function pf.touched_tiles(map, box, class_name) end

---As `pf.cell_tile`, `pf.cell_shape`, `pf.find_cells` and `pf.set_cell`.
---@param map pf.level|string
---@param layer number|string
---@param column number
---@param row number
---@param tile number
---@return boolean
---@overload fun(map: pf.level|string, layer: number|string, at: table|userdata, tile: number): boolean
function pf.set_tile(map, layer, column, row, tile) end

---As `pf.draw_terrain` and `pf.draw_terrain_with`.
---@param map pf.level|string
---@overload fun(map: pf.level|string, style?: pf.map_style)
function pf.draw_map(map) end

---As `pf.draw_terrain` and `pf.draw_terrain_with`.
---@param map pf.level|string
---@param style? pf.map_style
function pf.draw_map_with(map, style) end

---One of a module's own samples, counted from 0, as a sound with a rate of 8,363 Hz.
---@param module pf.music|string
---@param index number
---@return pf.sound
function pf.music_sample(module, index) end

---A ready recipe, to use as it is or to copy and change.
---@param preset pf.preset
---@return pf.recipe|pf.preset
function pf.sound_preset(preset) end

---The volume, pan and pitch with which a listener hears a source, ready to play a sound with.
---@param listener? pf.listener
---@param source table|userdata
---@return pf.play_options
---@overload fun(listener?: pf.listener, source_x: number, source_y: number, source_dx?: number, source_dy?: number): pf.play_options
function pf.hear(listener, source) end

---Makes a model. All of the description is copied.
---@param desc pf.model_desc
---@return pf.model
function pf.model_create(desc) end

---Makes a model by turning an outline round the z axis: a ball, a cone, a torus, a vase. A texture wraps round it once.
---@param lathe? pf.lathe
---@return pf.model
function pf.model_lathe(lathe) end

---A model's size and counts.
---@param model pf.model|string
---@return pf.model_info
function pf.describe_model(model) end

---Draws a model where a matrix puts it. Faces that share an edge leave no gap and no pixel drawn twice.
---@param model pf.model|string
---@param place pf.matrix|pf.transform
---@param style? pf.model_style
function pf.draw_model(model, place, style) end

---Smooth gradient noise, from 0 to 1. Half of all values lie below 1/2.
---@param noise? pf.noise
---@param x number
---@param y number
---@return number
---@overload fun(noise?: pf.noise, at: table|userdata): number
function pf.noise_at(noise, x, y) end

---A number from low to high, both included, that has nothing to do with its neighbours'.
---@param seed number
---@param x number
---@param y number
---@param low number
---@param high number
---@return integer
---@overload fun(seed: number, at: table|userdata, low: number, high: number): integer
function pf.random_at(seed, x, y, low, high) end

---The smaller, and the larger.
---@param a number
---@param b number
---@return number
function pf.min(a, b) end

---The smaller, and the larger.
---@param a number
---@param b number
---@return number
function pf.max(a, b) end

---The nearest value from low to high, both included.
---@param value number
---@param low number
---@param high number
---@return number
function pf.clamp(value, low, high) end

---Wraps a value, negative too, to be at least 0 and less than `count`; 0 if that is 0 or less.
---@param value number
---@param count number
---@return number
function pf.wrap(value, count) end

---The whole number at or below a value.
---@param value number
---@return number
function pf.floor(value) end

---The nearest whole number; halves go up.
---@param value number
---@return number
function pf.round(value) end

---The square root; 0 for a negative value.
---@param value number
---@return number
function pf.sqrt(value) end

---The length of (x, y).
---@param x number
---@param y number
---@return number
---@overload fun(at: table|userdata): number
function pf.length(x, y) end

---The number that part of the way from one to another. A progress outside 0 to 1 goes beyond.
---@param from number
---@param to number
---@param progress number
---@return number
function pf.lerp(from, to, progress) end

---A value after moving by at most `step` towards a target: for speeding up, and for friction.
---@param value number
---@param target number
---@param step number
---@return number
function pf.approach(value, target, step) end

---Sine and cosine of any angle, to the nearest step or its neighbour; exact at quarter turns.
---@param angle number
---@return number
function pf.sin(angle) end

---Sine and cosine of any angle, to the nearest step or its neighbour; exact at quarter turns.
---@param angle number
---@return number
function pf.cos(angle) end

---The angle of (x, y), in turns from 0 up to 1; 0 for (0, 0).
---@param y number
---@param x number
---@return number
function pf.atan2(y, x) end

---The stream for a seed. Neighbouring seeds give unrelated streams.
---@param seed number
---@return pf.rng
function pf.rng_seed(seed) end

---The next 32 random bits.
---@param rng pf.rng
---@return integer
function pf.rng_next(rng) end

---The next number from low to high, both included and all equally likely; low if high is less.
---@param rng pf.rng
---@param low number
---@param high number
---@return integer
function pf.rng_range(rng, low, high) end

---How many players the networked match began with; 0 on one machine.
---@return integer
function pf.online_players() end

---Whether a player is in the match, and has not left by this tick. On one machine, all of the config's `players` are. One who is not holds no actions.
---@param player number
---@return boolean
function pf.player_present(player) end

---The name that a player gave, as UTF-8 with no control characters, within `pf.MAX_NAME_CHARACTERS` and `pf.MAX_NAME_BYTES`; "" if there is none. It is the same on all machines.
---@param player number
---@return string
function pf.player_name(player) end

---For draw: the player at this machine. It is -1 on one machine, and under --hash, so that all peers give one hash.
---@return integer
function pf.local_player() end

---A colour from parts of 0 to 255, clamped.
---@param r number
---@param g number
---@param b number
---@return pf.color
function pf.rgb(r, g, b) end

---A colour from the VGA's 6-bit parts of 0 to 63, clamped; 63 becomes 255.
---@param r number
---@param g number
---@param b number
---@return pf.color
function pf.rgb6(r, g, b) end

---A colour's 6-bit parts: the reverse of `pf.rgb6`.
---@param color pf.color
---@return pf.color
function pf.color_to_6bit(color) end

---The colour `amount` of the way from one to another.
---@param from pf.color
---@param to pf.color
---@param amount number
---@return pf.color
function pf.color_mix(from, to, amount) end

---The palette that a VGA card has in mode 13h, and that every canvas starts with.
---@return pf.palette
function pf.vga_palette() end

---Fills a range with the colours of `source` from `source_first` on. The two may overlap.
---@param palette? pf.palette
---@param first number
---@param count number
---@param source? pf.palette
---@param source_first? number
---@overload fun(first: number, count: number, source_first?: number)
function pf.palette_copy(palette, first, count, source, source_first) end

---Fills a range with an even gradient that starts and ends on the given colours.
---@param palette? pf.palette
---@param first number
---@param count number
---@param from pf.color
---@param to pf.color
---@overload fun(first: number, count: number, from: pf.color, to: pf.color)
function pf.palette_ramp(palette, first, count, from, to) end

---The same through any number of evenly spaced colours.
---@param palette? pf.palette
---@param first number
---@param count number
---@param colors pf.color[]
---@overload fun(first: number, count: number, colors: pf.color[])
function pf.palette_gradient(palette, first, count, colors) end

---Moves a range towards one colour.
---@param palette? pf.palette
---@param first number
---@param count number
---@param to pf.color
---@param amount number
---@overload fun(first: number, count: number, to: pf.color, amount: number)
function pf.palette_fade(palette, first, count, to, amount) end

---Moves a range towards the same range of another palette.
---@param palette? pf.palette
---@param first number
---@param count number
---@param to pf.palette
---@param amount number
---@overload fun(first: number, count: number, to: pf.palette, amount: number)
function pf.palette_mix(palette, first, count, to, amount) end

---Rotates a range: each colour moves up by `steps` indices, or down if that is negative.
---@param palette? pf.palette
---@param first number
---@param count number
---@param steps number
---@overload fun(first: number, count: number, steps: number)
function pf.palette_cycle(palette, first, count, steps) end

---The index whose colour looks closest; the lowest one if several do.
---@param palette? pf.palette
---@param color pf.color
---@return integer
---@overload fun(color: pf.color): integer
function pf.nearest_color(palette, color) end

---Makes a remap that changes nothing, ready for changes by hand.
---@return pf.remap
function pf.remap_identity() end

---Makes a remap that spreads the values 0 to 255, such as heat, over a range.
---@param first number
---@param count number
---@return pf.remap
function pf.remap_range(first, count) end

---Makes a remap that moves every colour towards one colour, as nearly as the palette allows.
---@param palette? pf.palette
---@param to pf.color
---@param amount number
---@return pf.remap
---@overload fun(to: pf.color, amount: number): pf.remap
function pf.remap_tint(palette, to, amount) end

---Makes a table for translucency. `amount` is the strength of what is drawn. Call it at the top of a file.
---@param palette? pf.palette
---@param mode? pf.blend_mode
---@param amount? number
---@return pf.blend
---@overload fun(mode?: pf.blend_mode, amount?: number): pf.blend
function pf.blend_build(palette, mode, amount) end

---Makes a table that runs from all `dark` to the palette as lit by a lamp of colour `lamp`. Under a white lamp the last level changes nothing. Call it at the top of a file.
---@param palette? pf.palette
---@param dark pf.color
---@param lamp pf.color
---@return pf.light
---@overload fun(dark: pf.color, lamp: pf.color): pf.light
function pf.light_build(palette, dark, lamp) end

---Starts particles in the free places, and gives how many fitted. Each call looks for those from the start, so one burst of many is quicker than many of one.
---@param particles pf.particles
---@param burst? pf.burst
---@return integer
function pf.emit_particles(particles, burst) end

---Runs one tick, and returns how many are left. With no terrain, nothing stops them.
---@param particles pf.particles
---@param terrain? pf.level|string
---@return integer
function pf.move_particles(particles, terrain) end

---Draws those that are alive.
---@param particles pf.particles
function pf.draw_particles(particles) end

---The cell that a box of pixels is mostly in; for a box larger than a cell, the top left one. On an isometric or hexagonal map, the cell under its middle.
---@param terrain pf.level|string
---@param box table|userdata
---@return pf.point
---@overload fun(terrain: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number): pf.point
function pf.cell_under(terrain, box) end

---A cell's pixels, or the box round them.
---@param terrain pf.level|string
---@param cell table|userdata
---@return pf.rect
---@overload fun(terrain: pf.level|string, cell_x: number, cell_y: number): pf.rect
function pf.cell_box(terrain, cell) end

---Finds a cheapest path, and lists its cells after `from`; nil if there is no way.
---@param terrain pf.level|string
---@param from table|userdata
---@param to table|userdata
---@param options? pf.path_options
---@return pf.point[]?
---@overload fun(terrain: pf.level|string, from_x: number, from_y: number, to_x: number, to_y: number, options?: pf.path_options): pf.point[]?
function pf.plan_path(terrain, from, to, options) end

---That path's first cell; `from` if it has none.
---@param terrain pf.level|string
---@param from table|userdata
---@param to table|userdata
---@param options? pf.path_options
---@return pf.point
---@overload fun(terrain: pf.level|string, from_x: number, from_y: number, to_x: number, to_y: number, options?: pf.path_options): pf.point
function pf.next_step(terrain, from, to, options) end

---Sets a body's `dx` and `dy` to take it to the middle of a cell, such as a path's next, at a speed in pixels a tick. Returns true once it is there.
---@param body pf.body
---@param terrain pf.level|string
---@param cell table|userdata
---@param speed number
---@return boolean
---@overload fun(body: pf.body, terrain: pf.level|string, cell_x: number, cell_y: number, speed: number): boolean
function pf.body_approach(body, terrain, cell, speed) end

---Fills a flow with the ways to a box of pixels, such as the hero's.
---@param flow pf.flow
---@param terrain pf.level|string
---@param goal table|userdata
---@param options? pf.path_options
---@overload fun(flow: pf.flow, terrain: pf.level|string, goal_x: number, goal_y: number, goal_width: number, goal_height: number, options?: pf.path_options)
function pf.flow_to_box(flow, terrain, goal, options) end

---The same, to whichever of some cells is nearest. A goal may be a wall, such as a chest.
---@param flow pf.flow
---@param terrain pf.level|string
---@param goals (table|userdata)[]
---@param options? pf.path_options
function pf.flow_to_cells(flow, terrain, goals, options) end

---What the way from a cell costs, in tenths of a step; in a flow that flees, less is safer.
---@param flow pf.flow
---@param cell table|userdata
---@return integer
---@overload fun(flow: pf.flow, cell_x: number, cell_y: number): integer
function pf.flow_distance(flow, cell) end

---The cell to go to next; the same cell at a goal, or if there is no way.
---@param flow pf.flow
---@param cell table|userdata
---@return pf.point
---@overload fun(flow: pf.flow, cell_x: number, cell_y: number): pf.point
function pf.flow_step(flow, cell) end

---Sets a body's `dx` and `dy` along a flow, at a speed in pixels a tick, clear of corners. Where there is no way, it zeroes them and returns false.
---@param body pf.body
---@param flow pf.flow
---@param speed number
---@return boolean
function pf.body_follow(body, flow, speed) end

---Changes the `dx` and `dy` of a list of bodies, or of tables that have a `body`, so that they queue and spread out. Call it on each tick after setting their speeds, and before moving them.
---@param bodies (pf.body|table)[]
---@param terrain? pf.level|string
function pf.bodies_separate(bodies, terrain) end

---The way that (dx, dy) mostly points; up or down if that is a tie, and none for (0, 0).
---@param dx number
---@param dy number
---@return pf.facing
function pf.facing_of(dx, dy) end

---Sets the clock, and puts everyone where their day has them, as `pf.load_town` has done once. With no seed, it takes one from `pf.random`'s stream.
---@param town pf.town|string
---@param seed? number
function pf.start_people(town, seed) end

---Runs a tick for everyone, on every map, and lists what happened.
---@param town pf.town|string
---@return pf.news[]
function pf.update_people(town) end

---The time of day.
---@param town pf.town|string
---@return pf.clock
function pf.town_clock(town) end

---Stops or restarts the clock. People go on walking.
---@param town pf.town|string
---@param stopped? boolean
function pf.stop_clock(town, stopped) end

---Moves the clock on, and puts all who are not held where they would be by then. Dealings and tasks in between do not take place, and there is no news.
---@param town pf.town|string
---@param minutes number
function pf.skip_minutes(town, minutes) end

---How many people the town has, removed ones too.
---@param town pf.town|string
---@return integer
function pf.people_count(town) end

---The person of that name, in any letter case; else `pf.NOBODY`.
---@param town pf.town|string
---@param name string
---@return integer
function pf.find_person(town, name) end

---An open cell in the middle of a place or of a named object; with a zero map if there is none.
---@param town pf.town|string
---@param name string
---@return pf.spot
function pf.find_place(town, name) end

---All about a person, as they are now.
---@param town pf.town|string
---@param who number
---@return pf.person
function pf.describe_person(town, who) end

---Who stands in a cell, or else is stepping out of it; or `pf.NOBODY`.
---@param town pf.town|string
---@param spot table|userdata
---@return integer
---@overload fun(town: pf.town|string, spot_map: pf.level|string, spot_column: number, spot_row: number): integer
function pf.person_at(town, spot) end

---Lists those whose boxes touch a box of pixels, from the top down: the order to draw them in.
---@param town pf.town|string
---@param map pf.level|string
---@param box table|userdata
---@return integer[]
---@overload fun(town: pf.town|string, map: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number): integer[]
function pf.people_in(town, map, box) end

---The cheapest way between two cells, through doors and exits, leaving out the first and taking no notice of people; nil if there is none within the town's `search_limit`.
---@param town pf.town|string
---@param from table|userdata
---@param to table|userdata
---@return pf.spot[]?
---@overload fun(town: pf.town|string, from_map: pf.level|string, from_column: number, from_row: number, to_map: pf.level|string, to_column: number, to_row: number): pf.spot[]?
function pf.find_path(town, from, to) end

---The way that a person means to go; 0 cells if they are going nowhere.
---@param town pf.town|string
---@param who number
---@return pf.spot[]
function pf.person_path(town, who) end

---Holds a person, who drops any order or dealing and stands still.
---@param town pf.town|string
---@param who number
function pf.hold_person(town, who) end

---Gives them back to their day.
---@param town pf.town|string
---@param who number
function pf.release_person(town, who) end

---Holds them, and has them turn and take a step in the next update, if they are not in mid-step then. Call it each tick for the player. It opens doors and goes through exits.
---@param town pf.town|string
---@param who number
---@param facing pf.facing
function pf.step_person(town, who, facing) end

---Holds them, and has them walk to a cell: or next to it, if it is solid or someone stays there.
---@param town pf.town|string
---@param who number
---@param spot table|userdata
---@overload fun(town: pf.town|string, who: number, spot_map: pf.level|string, spot_column: number, spot_row: number)
function pf.send_person(town, who, spot) end

---Holds them, and has them keep next to a leader, from map to map.
---@param town pf.town|string
---@param who number
---@param leader number
function pf.follow_person(town, who, leader) end

---Turns a person, held or not.
---@param town pf.town|string
---@param who number
---@param facing pf.facing
function pf.face_person(town, who, facing) end

---Moves a person at once to the nearest free cell. False if there is none near.
---@param town pf.town|string
---@param who number
---@param spot table|userdata
---@return boolean
---@overload fun(town: pf.town|string, who: number, spot_map: pf.level|string, spot_column: number, spot_row: number): boolean
function pf.put_person(town, who, spot) end

---Takes a person off the maps, until they are put back.
---@param town pf.town|string
---@param who number
function pf.remove_person(town, who) end

---Gives a person the day and the wares of a trade; nil gives back their own.
---@param town pf.town|string
---@param who number
---@param trade? string
---@return boolean
function pf.set_trade(town, who, trade) end

---Sets a person's health or coins, within 0 to 32767.
---@param town pf.town|string
---@param who number
---@param health number
function pf.set_health(town, who, health) end

---Sets a person's health or coins, within 0 to 32767.
---@param town pf.town|string
---@param who number
---@param coins number
function pf.set_coins(town, who, coins) end

---Whether a person is in a faction; puts them in or out.
---@param town pf.town|string
---@param who number
---@param faction string
---@return boolean
function pf.in_faction(town, who, faction) end

---Whether a person is in a faction; puts them in or out.
---@param town pf.town|string
---@param who number
---@param faction string
---@param member? boolean
---@return boolean
function pf.set_faction(town, who, faction, member) end

---What one faction thinks of another, from -100 to 100. At -50 or less its members attack.
---@param town pf.town|string
---@param faction string
---@param towards string
---@return integer
function pf.faction_attitude(town, faction, towards) end

---Changes that.
---@param town pf.town|string
---@param faction string
---@param towards string
---@param attitude number
---@return boolean
function pf.set_attitude(town, faction, towards, attitude) end

---What one person thinks of another: the sum over their factions, kept within -100 to 100.
---@param town pf.town|string
---@param who number
---@param other number
---@return integer
function pf.attitude(town, who, other) end

---Decides how a dealing will end: `winner` gets `amount` of the other's coins in a trade, or takes that much of their health in a fight. False if `winner` is in no dealing.
---@param town pf.town|string
---@param winner number
---@param amount number
---@return boolean
function pf.decide_dealing(town, winner, amount) end

---Ends a person's dealing now, with no outcome and no news.
---@param town pf.town|string
---@param who number
function pf.cancel_dealing(town, who) end

---The place in the list of the target that someone at (x, y) picks; nil if none will do. A tie goes to the nearer, and then to the earlier.
---@param targets (table|userdata)[]
---@param rule pf.target_rule
---@param x number
---@param y number
---@return integer?
---@overload fun(targets: (table|userdata)[], rule: pf.target_rule, at: table|userdata): integer?
function pf.choose_target(targets, rule, x, y) end

---Makes a new walker, with any of its fields; or a copy of another.
---@param fields? pf.walker_fields|userdata
---@return pf.walker
function pf.walker(fields) end

---A walker in the middle of an object or marker, at that object's angle.
---@param maze pf.level|string
---@param object pf.object
---@return pf.walker
function pf.walker_on(maze, object) end

---Moves a walker ahead and to its right, by up to 16 cells each, sliding along walls and round corners. Returns whether it touched any. With no maze, nothing is in its way.
---@param maze? pf.level|string
---@param walker pf.walker
---@param ahead number
---@param right? number
---@return boolean
function pf.maze_walk(maze, walker, ahead, right) end

---Whether a cell stops walkers. Those outside the map do not.
---@param maze pf.level|string
---@param column number
---@param row number
---@return boolean
---@overload fun(maze: pf.level|string, at: table|userdata): boolean
function pf.maze_blocks(maze, column, row) end

---Starts the door in a cell opening, to close after `ticks`, or never if that is negative.
---@param map pf.level|string
---@param column number
---@param row number
---@param ticks number
---@overload fun(map: pf.level|string, at: table|userdata, ticks: number)
function pf.open_door(map, column, row, ticks) end

---Keeps any door that a walker stands in from closing on this tick.
---@param map pf.level|string
---@param walker pf.walker_fields|userdata
function pf.hold_doors(map, walker) end

---Slides every door by one tick's `speed`; 0 means 1/32.
---@param map pf.level|string
---@param speed? number
function pf.move_doors(map, speed) end

---The first thing straight ahead of a walker, at any height. `sprites` may be nil. A sprite that the walker stands in is passed, so a shooter does not hit itself.
---@param maze pf.level|string
---@param from pf.walker_fields|userdata
---@param sprites? pf.maze_sprite[]
---@return pf.maze_hit
function pf.maze_scan(maze, from, sprites) end

---Adds the light of lamps to a grid that is at least as large as the map, for a style's `cell_light`. Walls and shut doors cast shadows.
---@param light pf.grid
---@param maze pf.level|string
---@param lamps pf.maze_lamp[]
function pf.light_cells(light, maze, lamps) end

---Fills the viewport, up to the size of the largest screen, with what a walker sees. The origin plays no part. From inside a wall, it sees out.
---@param maze pf.level|string
---@param viewer pf.walker_fields|userdata
---@param style? pf.maze_style
function pf.draw_maze(maze, viewer, style) end

---Starts a scene in the viewport, whatever the origin, with an empty depth buffer and the palette as it is now. It draws nothing. The calls that follow draw in it, until draw or `pf.draw_on` ends.
---@param desc? pf.scene_desc
function pf.begin_scene(desc) end

---Fills all that is still empty with a sky, from the fog's colour at the horizon up to `top`. With no depth buffer it fills everything, so draw it first.
---@param top pf.color
function pf.draw_sky(top) end

---A level plane at height z that reaches the horizon, unlit, with an image repeated every `size` units. A corner of the image lies on the origin, and its top towards +y.
---@param image pf.image|string
---@param z number
---@param size number
function pf.draw_floor(image, z, size) end

---A line, hidden by what is nearer. It shows on a surface that it lies in.
---@param from table|userdata
---@param to table|userdata
---@param color number
---@overload fun(from_x: number, from_y: number, from_z: number, to_x: number, to_y: number, to_z: number, color: number)
function pf.draw_line_3d(from, to, color) end

---The distance, along the line of sight, to what was drawn at a pixel of the canvas; INT32_MAX if nothing was, or the scene has no depth buffer.
---@param x number
---@param y number
---@return number
---@overload fun(at: table|userdata): number
function pf.scene_distance(x, y) end

---Starts counting the colours that scenes ask for. Call it at the top of a file, then draw a few views.
function pf.begin_rehearsal() end

---Stops counting, and fills a range of a palette with the colours that serve those views best. Returns how many were set.
---@param palette? pf.palette
---@param first number
---@param count number
---@return integer
---@overload fun(first: number, count: number): integer
function pf.end_rehearsal(palette, first, count) end

---Marks the cells that can be seen from one as `pf.IN_SIGHT`, and those that were as `pf.REMEMBERED`. `seen` is a grid that is at least as large as the map.
---@param seen pf.grid
---@param terrain pf.level|string
---@param cell table|userdata
---@param options? pf.sight_options
---@overload fun(seen: pf.grid, terrain: pf.level|string, cell_x: number, cell_y: number, options?: pf.sight_options)
function pf.look_from(seen, terrain, cell, options) end

---Whether `pf.look_from` would mark one cell. It reads only what lies between.
---@param terrain pf.level|string
---@param from table|userdata
---@param to table|userdata
---@param options? pf.sight_options
---@return boolean
---@overload fun(terrain: pf.level|string, from_x: number, from_y: number, to_x: number, to_y: number, options?: pf.sight_options): boolean
function pf.can_see(terrain, from, to, options) end

---What the grid holds for a cell, on a map that wraps too; `pf.UNSEEN` outside the map.
---@param seen pf.grid
---@param terrain pf.level|string
---@param cell table|userdata
---@return integer
---@overload fun(seen: pf.grid, terrain: pf.level|string, cell_x: number, cell_y: number): integer
function pf.sight_at(seen, terrain, cell) end

---Covers the cells that are not in sight, with the map's (0, 0) at the canvas's origin. For tall tiles on an isometric or hexagonal map, see `seen` in `pf.map_style`.
---@param terrain pf.level|string
---@param seen pf.grid
---@param style? pf.fog_style
function pf.draw_fog(terrain, seen, style) end

---What a song's file says of it.
---@param music pf.music|string
---@return pf.music_info
function pf.describe_music(music) end

---Plays a sound once; up to 64 can start on a tick. `loop` counts only on a channel.
---@param sound pf.sound|string
---@overload fun(sound: pf.sound|string, options?: pf.play_options)
function pf.play_sound(sound) end

---Plays a sound once; up to 64 can start on a tick. `loop` counts only on a channel.
---@param sound pf.sound|string
---@param options? pf.play_options
function pf.play_sound_with(sound, options) end

---Keeps a sound looping through this tick, gliding to these options; it stops on the first tick without the call. `key` tells loops of one sound apart: an enemy's number, say. Up to 64.
---@param sound pf.sound|string
---@param key? number
---@param options? pf.play_options
function pf.loop_sound(sound, key, options) end

---Glides the sound on a channel to new options, or stops it.
---@param channel number
---@param options? pf.play_options
function pf.change_channel(channel, options) end

---Glides the sound on a channel to new options, or stops it.
---@param channel number
function pf.stop_channel(channel) end

---Plays one of a module's own samples as the BWSB sound system did, whether the song runs or not. `channel` is 1 to `pf.MAX_CHANNELS`, none of which the song uses; `sample` counts from 0; `rate` is in Hz; `volume` is 0 to 64; `pan` is 0 to 15 with 8 the centre, or `pf.KEEP_PAN` for the channel's last. A sample that loops in the module goes on until its channel is stopped or used again.
---@param module pf.music|string
---@param channel number
---@param sample number
---@param rate number
---@param volume number
---@param pan number
function pf.play_sample(module, channel, sample, rate, volume, pan) end

---Makes this the song that plays from now on, in a loop; nil means none. If it already is, it goes on with the new options, so it does no harm to call this on every tick.
---@param music? pf.music|string
---@overload fun(music?: pf.music|string, options?: pf.music_options)
function pf.play_music(music) end

---Makes this the song that plays from now on, in a loop; nil means none. If it already is, it goes on with the new options, so it does no harm to call this on every tick.
---@param music? pf.music|string
---@param options? pf.music_options
function pf.play_music_with(music, options) end

---Fades the song out.
---@param fade_ms? number
function pf.stop_music(fade_ms) end

---Moves the song to a time from its start. Past its end, a loop wraps round.
---@param ms number
function pf.seek_music(ms) end

---The song's position and the levels, for draw. A headless run without --wav mixes nothing, and gives only `music_ms`. A beat that matters to play must be worked out from ticks.
---@return pf.sound_status
function pf.now_playing() end

---a plus b, and a minus b.
---@param a table|userdata
---@param b table|userdata
---@return pf.vec3
---@overload fun(a_x: number, a_y: number, a_z: number, b_x: number, b_y: number, b_z: number): pf.vec3
function pf.vec3_add(a, b) end

---a plus b, and a minus b.
---@param a table|userdata
---@param b table|userdata
---@return pf.vec3
---@overload fun(a_x: number, a_y: number, a_z: number, b_x: number, b_y: number, b_z: number): pf.vec3
function pf.vec3_sub(a, b) end

---Each part times a factor.
---@param vector table|userdata
---@param factor number
---@return pf.vec3
---@overload fun(vector_x: number, vector_y: number, vector_z: number, factor: number): pf.vec3
function pf.vec3_scale(vector, factor) end

---The dot product, and the right-handed cross product.
---@param a table|userdata
---@param b table|userdata
---@return number
---@overload fun(a_x: number, a_y: number, a_z: number, b_x: number, b_y: number, b_z: number): number
function pf.vec3_dot(a, b) end

---The dot product, and the right-handed cross product.
---@param a table|userdata
---@param b table|userdata
---@return pf.vec3
---@overload fun(a_x: number, a_y: number, a_z: number, b_x: number, b_y: number, b_z: number): pf.vec3
function pf.vec3_cross(a, b) end

---The length, rounded down.
---@param vector table|userdata
---@return number
---@overload fun(vector_x: number, vector_y: number, vector_z: number): number
function pf.vec3_length(vector) end

---The same direction with a length of 1; zero for zero.
---@param vector table|userdata
---@return pf.vec3
---@overload fun(vector_x: number, vector_y: number, vector_z: number): pf.vec3
function pf.vec3_unit(vector) end

---The matrix for a transform. A new one gives the identity.
---@param transform pf.transform
---@return pf.matrix
function pf.matrix_of(transform) end

---The matrix that does `inner` and then `outer`: a turret's place on a tank, then the tank's.
---@param outer pf.matrix
---@param inner pf.matrix
---@return pf.matrix
function pf.matrix_mul(outer, inner) end

---Where a matrix takes a point.
---@param matrix pf.matrix
---@param point table|userdata
---@return pf.vec3
---@overload fun(matrix: pf.matrix, point_x: number, point_y: number, point_z: number): pf.vec3
function pf.matrix_apply(matrix, point) end

---Makes a new eye, with any of its fields; or a copy of another.
---@param fields? pf.eye_fields|userdata
---@return pf.eye
function pf.eye(fields) end

---Sets the yaw and pitch that face a point.
---@param eye pf.eye
---@param target table|userdata
---@overload fun(eye: pf.eye, target_x: number, target_y: number, target_z: number)
function pf.eye_look_at(eye, target) end

---Keeps the angles, and moves the camera to where it faces a point from that distance.
---@param eye pf.eye
---@param target table|userdata
---@param distance number
---@overload fun(eye: pf.eye, target_x: number, target_y: number, target_z: number, distance: number)
function pf.eye_orbit(eye, target, distance) end

---Where a point appears when the camera's view fills a viewport: for labels, sprites and aiming.
---@param eye pf.eye_fields|userdata
---@param viewport table|userdata
---@param point table|userdata
---@return pf.projected
---@overload fun(eye: pf.eye_fields|userdata, viewport_x: number, viewport_y: number, viewport_width: number, viewport_height: number, point_x: number, point_y: number, point_z: number): pf.projected
function pf.project(eye, viewport, point) end

---The curve that leaves `from` towards `from_handle`, and reaches `to` from `to_handle`.
---@param from table|userdata
---@param from_handle table|userdata
---@param to_handle table|userdata
---@param to table|userdata
---@return pf.curve
---@overload fun(from_x: number, from_y: number, from_handle_x: number, from_handle_y: number, to_handle_x: number, to_handle_y: number, to_x: number, to_y: number): pf.curve
function pf.curve_of(from, from_handle, to_handle, to) end

---The curve that leaves and arrives at these angles. It is close to a circle's arc where one fits.
---@param from table|userdata
---@param from_angle number
---@param to table|userdata
---@param to_angle number
---@return pf.curve
---@overload fun(from_x: number, from_y: number, from_angle: number, to_x: number, to_y: number, to_angle: number): pf.curve
function pf.curve_between(from, from_angle, to, to_angle) end

---Makes a smooth spline through points: a list with a curve from each to the next, and if `closed` back to the first.
---@param points (table|userdata)[]
---@param closed? boolean
---@return pf.curve[]
function pf.spline_through(points, closed) end

---A spline is `count` curves in a row; for one curve, pass 1. This is its whole length.
---@param curves pf.curve[]|pf.curve
---@return number
function pf.spline_length(curves) end

---The point at a distance from its start, stopping at its ends. For laps, use `pf.wrap`.
---@param curves pf.curve[]|pf.curve
---@param distance number
---@return pf.curve_point
function pf.spline_at(curves, distance) end

---The distance from its start at which it passes closest to a point.
---@param curves pf.curve[]|pf.curve
---@param point table|userdata
---@return number
---@overload fun(curves: pf.curve[]|pf.curve, point_x: number, point_y: number): number
function pf.spline_nearest(curves, point) end

---Makes a new platform, with any of its fields; or a copy of another.
---@param fields? pf.platform_fields|userdata|pf.rect|pf.object
---@return pf.platform
---@overload fun(fields_x: number, fields_y: number, fields_width: number, fields_height: number): pf.platform
function pf.platform(fields) end

---Its map's size, counts and properties.
---@param terrain pf.level|string
---@return pf.map_info
function pf.describe_terrain(terrain) end

---A camera that fills the page, centred on a point as nearly as the map's bounds allow. Along an axis on which the map wraps, it has no bounds.
---@param terrain pf.level|string
---@param x number
---@param y number
---@return pf.camera
---@overload fun(terrain: pf.level|string, at: table|userdata): pf.camera
function pf.camera_on(terrain, x, y) end

---The next object after `previous` (nil to start) with this name or class; nil if there is none. Letter case is ignored, except in a name of one character.
---@param terrain pf.level|string
---@param name string
---@param previous? pf.object
---@return pf.object
function pf.find_object(terrain, name, previous) end

---The box of the first such object; all zero if there is none, with a warning if no loaded map knows the name.
---@param terrain pf.level|string
---@param name string
---@return pf.rect
function pf.find_box(terrain, name) end

---The pixel at a cell's middle. Here a cell is a `pf.point` of its column and row.
---@param terrain pf.level|string
---@param cell table|userdata
---@return pf.point
---@overload fun(terrain: pf.level|string, cell_x: number, cell_y: number): pf.point
function pf.cell_center(terrain, cell) end

---Its outline in pixels, clockwise: 4 or 6 corners.
---@param terrain pf.level|string
---@param cell table|userdata
---@return pf.point[]
---@overload fun(terrain: pf.level|string, cell_x: number, cell_y: number): pf.point[]
function pf.cell_corners(terrain, cell) end

---The map's cells that share a side with it, clockwise.
---@param terrain pf.level|string
---@param cell table|userdata
---@return pf.point[]
---@overload fun(terrain: pf.level|string, cell_x: number, cell_y: number): pf.point[]
function pf.cell_neighbors(terrain, cell) end

---How many steps to such a neighbour it takes from one cell to another, if nothing is in the way.
---@param terrain pf.level|string
---@param from table|userdata
---@param to table|userdata
---@return integer
---@overload fun(terrain: pf.level|string, from_x: number, from_y: number, to_x: number, to_y: number): integer
function pf.cell_distance(terrain, from, to) end

---The tile in a cell; 0 outside the map.
---@param terrain pf.level|string
---@param layer number|string
---@param column number
---@param row number
---@return integer
---@overload fun(terrain: pf.level|string, layer: number|string, at: table|userdata): integer
function pf.cell_tile(terrain, layer, column, row) end

---A cell's shape, from the foremost layer that gives it one, hidden or not; empty outside the map. Layers with parallax do not count.
---@param terrain pf.level|string
---@param column number
---@param row number
---@return pf.shape|pf.shape_kind
---@overload fun(terrain: pf.level|string, at: table|userdata): pf.shape|pf.shape_kind
function pf.cell_shape(terrain, column, row) end

---Lists the tiles of a class that a box of pixels touches, from the top, in layers with no parallax.
---@param terrain pf.level|string
---@param box table|userdata
---@param class_name string
---@return pf.cell[]
---@overload fun(terrain: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number, class_name: string): pf.cell[]
function pf.find_cells(terrain, box, class_name) end

---The first such tile; nil if there is none.
---@param terrain pf.level|string
---@param box table|userdata
---@param class_name string
---@return pf.cell?
---@overload fun(terrain: pf.level|string, box_x: number, box_y: number, box_width: number, box_height: number, class_name: string): pf.cell?
function pf.touches(terrain, box, class_name) end

---Puts a tile at a cell's layer, column and row, by way of the table of changes; a bound layer needs none. Putting back what the map has there frees its place in the table. False outside the map; and, with a warning, in draw, if the table is full, or if there is no such layer or tile.
---@param terrain pf.level|string
---@param cell table|userdata
---@param tile number
---@return boolean
---@overload fun(terrain: pf.level|string, cell_layer?: number, cell_column: number, cell_row: number, tile: number): boolean
function pf.set_cell(terrain, cell, tile) end

---The same, but that tile and its neighbours then get the edges that join up, as in the editor. Tiles join by a rule's `joins`, or by a terrain set from Tiled.
---@param terrain pf.level|string
---@param cell table|userdata
---@param tile number
---@return boolean
---@overload fun(terrain: pf.level|string, cell_layer?: number, cell_column: number, cell_row: number, tile: number): boolean
function pf.paint_cell(terrain, cell, tile) end

---Gives a whole layer its edges, once it has been generated with any tile of each set.
---@param terrain pf.level|string
---@param layer number|string
---@return boolean
function pf.join_tiles(terrain, layer) end

---Fills the viewport from the visible layers, with the map's (0, 0) at the canvas's origin and its animations at the canvas's tick. The time it takes follows the viewport's size, not the map's. Platforms are the game's to draw.
---@param terrain pf.level|string
---@overload fun(terrain: pf.level|string, style?: pf.map_style)
function pf.draw_terrain(terrain) end

---Fills the viewport from the visible layers, with the map's (0, 0) at the canvas's origin and its animations at the canvas's tick. The time it takes follows the viewport's size, not the map's. Platforms are the game's to draw.
---@param terrain pf.level|string
---@param style? pf.map_style
function pf.draw_terrain_with(terrain, style) end

---Draws text in the built-in font, as string.format would format it, with its top left at (x, y).
---@param x number
---@param y number
---@param color number
---@param format any
---@param ... any
---@overload fun(x: number, y: number, style?: pf.text_style, format: any, ...: any)
---@overload fun(at: table|userdata, color: number, format: any, ...: any)
---@overload fun(at: table|userdata, style?: pf.text_style, format: any, ...: any)
function pf.draw_text(x, y, color, format, ...) end

---Draws text with its top at y.
---@param x number
---@param y number
---@param style? pf.text_style
---@param format any
---@param ... any
---@overload fun(x: number, y: number, format: any, ...: any)
---@overload fun(at: table|userdata, style?: pf.text_style, format: any, ...: any)
function pf.draw_text_with(x, y, style, format, ...) end

---The size that text would take, its shadow aside. Empty text is one line high.
---@param style? pf.text_style
---@param format any
---@param ... any
---@return pf.size
---@overload fun(format: any, ...: any): pf.size
function pf.measure_text(style, format, ...) end

---Makes a font from a sheet.
---@param desc? pf.font_desc
---@return pf.font
function pf.font_create(desc) end

---Bends a progress, which is clamped from 0 to 1. Both ends stay where they are.
---@param easing pf.easing
---@param progress number
---@return number
function pf.ease(easing, progress) end

---Makes a new timer, with any of its fields; or a copy of another.
---@param fields? pf.timer_fields|userdata
---@return pf.timer
function pf.timer(fields) end

---Starts it, or starts it again, to end on that many updates from now; at least 1.
---@param timer pf.timer
---@param ticks number
function pf.timer_start(timer, ticks) end

---Counts a tick. True on the one tick that ends it.
---@param timer pf.timer
---@return boolean
function pf.timer_update(timer) end

---Counts a tick, in place of those two. True on one call in every `ticks`, the last of them.
---@param timer pf.timer
---@param ticks number
---@return boolean
function pf.timer_every(timer, ticks) end

---Counts a tick, in place of those two. True if `wanted` and it is not running, and it then runs for `ticks`: a gun that fires while a button is held.
---@param timer pf.timer
---@param wanted? boolean
---@param ticks number
---@return boolean
function pf.timer_cooldown(timer, wanted, ticks) end

---From 0 at its start to 1 at its end, as it is too if it was never started.
---@param timer pf.timer_fields|userdata
---@return number
function pf.timer_progress(timer) end

---Makes a new tween, with any of its fields; or a copy of another.
---@param fields? pf.tween_fields|userdata
---@return pf.tween
function pf.tween(fields) end

---Sends it from where it is to a value. If it is already on its way there, nothing changes, so this may be called on every tick.
---@param tween pf.tween
---@param to number
---@param ticks number
---@param easing? pf.easing
function pf.tween_to(tween, to, ticks, easing) end

---Moves it by a tick. True on the one tick when it arrives, which is the time to start the next.
---@param tween pf.tween
---@return boolean
function pf.tween_update(tween) end

---Makes a new scenes, with any of its fields; or a copy of another.
---@param fields? pf.scenes_fields|userdata
---@return pf.scenes
function pf.scenes(fields) end

---Goes to a scene, or starts the same one again, after `ticks` in which a transition covers the page; it then takes as long to clear. With 0, it is on the next update. While one scene is being left, further calls do nothing, so this may be called on every tick.
---@param scenes pf.scenes
---@param scene number
---@param ticks? number
function pf.scenes_go(scenes, scene, ticks) end

---Call once, at the top of update. True when `current` has just begun: the time to set it up.
---@param scenes pf.scenes
---@return boolean
function pf.scenes_update(scenes) end

---How much of the page a change covers, from 0 to 255: an amount for a transition or a fade.
---@param scenes pf.scenes_fields|userdata
---@return integer
function pf.scenes_cover(scenes) end

---Loads a town, with each mod's file laid over the game's, and puts everyone where their day has them. Each call gives a fresh one. Its maps are its own, and are all loaded with any `options`.
---@param name string
---@param options? pf.map_options
---@return pf.town
function pf.load_town(name, options) end

---Fills in a look of tinted glass and light text, as nearly as the palette allows.
---@param palette? pf.palette
---@param tint pf.color
---@return pf.look
---@overload fun(tint: pf.color): pf.look
function pf.look_build(palette, tint) end

---Fills a box from an image of 3 x 3 equal parts: its corners once, the others repeated.
---@param image pf.image|string
---@param box table|userdata
---@overload fun(image: pf.image|string, box_x: number, box_y: number, box_width: number, box_height: number)
function pf.draw_border(image, box) end

---A box of glass with its border.
---@param box table|userdata
---@param look? pf.look
---@overload fun(box_x: number, box_y: number, box_width: number, box_height: number, look?: pf.look)
function pf.draw_panel(box, look) end

---Opens a menu, copying its text. False if some of that did not fit.
---@param menu pf.menu|pf.dialogue
---@param desc? pf.menu_desc
---@return boolean
function pf.open_menu(menu, desc) end

---Adds a line; what follows a tab in it is set flush right. False if the menu is full.
---@param menu pf.menu|pf.dialogue
---@param enabled? boolean
---@param format any
---@param ... any
---@return boolean
---@overload fun(menu: pf.menu|pf.dialogue, format: any, ...: any): boolean
function pf.add_menu_item(menu, enabled, format, ...) end

---Closes it, if it is open.
---@param menu pf.menu|pf.dialogue
function pf.close_menu(menu) end

---Draws an open menu in its place on the screen, whatever the canvas's origin.
---@param menu pf.menu|pf.dialogue
---@param look? pf.look
function pf.draw_menu(menu, look) end

---To ask a question, open it, and then call `pf.add_menu_item` on it, or its `add_item`.
---@param fields? pf.dialogue_fields|userdata
---@return pf.dialogue
function pf.dialogue(fields) end

---Opens a box that types out the text, page by page. `speaker` may be nil. False if either was too long, and was cut.
---@param dialogue pf.dialogue
---@param speaker? string
---@param format any
---@param ... any
---@return boolean
function pf.open_dialogue(dialogue, speaker, format, ...) end

---Draws an open box in its place on the screen, whatever the canvas's origin.
---@param dialogue pf.dialogue_fields|userdata
---@param look? pf.look
function pf.draw_dialogue(dialogue, look) end

---The sum, and a less b.
---@param a table|userdata
---@param b table|userdata
---@return pf.vector
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): pf.vector
function pf.point_add(a, b) end

---The sum, and a less b.
---@param a table|userdata
---@param b table|userdata
---@return pf.vector
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): pf.vector
function pf.point_sub(a, b) end

---Both parts times a factor.
---@param vector table|userdata
---@param factor number
---@return pf.vector
---@overload fun(vector_x: number, vector_y: number, factor: number): pf.vector
function pf.point_scale(vector, factor) end

---The dot product, in the square of their units: positive if they point the same way.
---@param a table|userdata
---@param b table|userdata
---@return number
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): number
function pf.point_dot(a, b) end

---Turned clockwise.
---@param vector table|userdata
---@param angle number
---@return pf.vector
---@overload fun(vector_x: number, vector_y: number, angle: number): pf.vector
function pf.point_rotate(vector, angle) end

---As `pf.lerp`, for both parts.
---@param from table|userdata
---@param to table|userdata
---@param progress number
---@return pf.vector
---@overload fun(from_x: number, from_y: number, to_x: number, to_y: number, progress: number): pf.vector
function pf.point_lerp(from, to, progress) end

---The same way, but of that length; (0, 0) stays so.
---@param vector table|userdata
---@param length number
---@return pf.vector
---@overload fun(vector_x: number, vector_y: number, length: number): pf.vector
function pf.point_resize(vector, length) end

---The same, if it is longer than that: so that walking is no faster on a diagonal.
---@param vector table|userdata
---@param length number
---@return pf.vector
---@overload fun(vector_x: number, vector_y: number, length: number): pf.vector
function pf.point_limit(vector, length) end

---How far apart two places are.
---@param a table|userdata
---@param b table|userdata
---@return number
---@overload fun(a_x: number, a_y: number, b_x: number, b_y: number): number
function pf.distance(a, b) end

---A vector of that length, from one place towards another; (0, 0) if they are the same.
---@param from table|userdata
---@param to table|userdata
---@param length number
---@return pf.vector
---@overload fun(from_x: number, from_y: number, to_x: number, to_y: number, length: number): pf.vector
function pf.towards(from, to, length) end

---A vector of that length along a heading.
---@param heading number
---@param length number
---@return pf.vector
function pf.polar(heading, length) end

---The heading from one place to another, from 0 up to 1.
---@param from table|userdata
---@param to table|userdata
---@return number
---@overload fun(from_x: number, from_y: number, to_x: number, to_y: number): number
function pf.heading(from, to) end

---The shorter turn from one heading to another: at most half a turn, and positive if clockwise.
---@param from number
---@param to number
---@return number
function pf.turn_between(from, to) end

---A heading after turning by at most `step` towards another, the shorter way round.
---@param heading number
---@param target number
---@param step number
---@return number
function pf.turn_towards(heading, target, step) end

---The nearest of `count` even directions, from 0 for right, clockwise: a sprite's frame.
---@param heading number
---@param count number
---@return integer
function pf.direction(heading, count) end

---The pixel in a box's middle.
---@param box table|userdata
---@return pf.point
---@overload fun(box_x: number, box_y: number, box_width: number, box_height: number): pf.point
function pf.rect_center(box) end

---The box of that size which has that middle.
---@param center table|userdata
---@param width number
---@param height number
---@return pf.rect
---@overload fun(center_x: number, center_y: number, width: number, height: number): pf.rect
function pf.rect_around(center, width, height) end

---How many rooms a world has.
---@param world pf.world|string
---@return integer
function pf.room_count(world) end

---A room by its position in the file, from 0.
---@param world pf.world|string
---@param index number
---@return pf.room
function pf.room_by_index(world, index) end

---The first room that holds a pixel of the world.
---@param world pf.world|string
---@param x number
---@param y number
---@return pf.room
---@overload fun(world: pf.world|string, at: table|userdata): pf.room
function pf.room_at(world, x, y) end

---The room that a map is.
---@param world pf.world|string
---@param map pf.level|string
---@return pf.room
function pf.room_of(world, map) end

---Draws each room that is in view as `pf.draw_terrain_with` does, cut to its bounds, with the world's (0, 0) at the canvas's origin. Figures are in the world's pixels too.
---@param world pf.world|string
---@param style? pf.map_style
function pf.draw_world(world, style) end

---Makes a grid of up to 4,096 each way.
---@param width number
---@param height number
---@param fill? number
---@return pf.grid
function pf.grid(width, height, fill) end

---The byte at a place, counted from 0; -1 outside the grid.
---@param grid pf.grid
---@param x number
---@param y number
---@return integer
---@overload fun(grid: pf.grid, at: table|userdata): integer
function pf.grid_get(grid, x, y) end

---Sets one byte. Outside the grid, it does nothing.
---@param grid pf.grid
---@param x number
---@param y number
---@param value number
---@overload fun(grid: pf.grid, at: table|userdata, value: number)
function pf.grid_set(grid, x, y, value) end

---Sets them all.
---@param grid pf.grid
---@param value number
function pf.grid_fill(grid, value) end

---Calls a function, and what that draws goes to the target. A grid may be drawn on at any time; `pf.BACKGROUND` at the top of a file and in init; and `pf.SPARE` in all but update.
---@param target pf.grid|pf.page_id
---@param draw function
function pf.draw_on(target, draw) end

---The size of what is being drawn on, or else of the page.
---@return integer
function pf.width() end

---The size of what is being drawn on, or else of the page.
---@return integer
function pf.height() end

---Draws a frame at the `x` and `y` of each item of a list, faster than a loop can. An item may also have a `frame` and a `flip` and, if `image` is nil, must have its own. Faster still is a table of lists: {x = xs, y = ys, frame = frames}.
---@param image? pf.image|string
---@param items table
---@param style? pf.image_style
function pf.draw_images(image, items, style) end

---The same for pixels. An item may have its own `color`.
---@param items table
---@param color? number
function pf.draw_points(items, color) end

---256 colours. `palette[index]` is one of them, to read or set.
---@param colors? pf.color[]
---@return pf.palette
function pf.palette(colors) end

---Gives the palette in use all the colours of another.
---@param source pf.palette
function pf.set_palette(source) end

---Sets one colour of a palette, and reads one. `palette[index]` does both too.
---@param palette? pf.palette
---@param index number
---@param color pf.color
---@overload fun(index: number, color: pf.color)
function pf.set_color(palette, index, color) end

---Sets one colour of a palette, and reads one. `palette[index]` does both too.
---@param palette? pf.palette
---@param index number
---@return pf.color
---@overload fun(index: number): pf.color
function pf.get_color(palette, index) end

---Turns each index into another: light, team colours, a flash. `remap[index]` is what one becomes, to read or set. A table such as `{[4] = 9}` will do in its place.
---@param changes? table<number,number>|table
---@return pf.remap
function pf.remap(changes) end

---Makes places for so many particles.
---@param capacity number
---@return pf.particles
function pf.particles(capacity) end

---Lists the objects with this name or class or, with none, all of them.
---@param terrain pf.level|string
---@param name? string
---@return pf.object[]
function pf.find_objects(terrain, name) end

---Makes a flow field that leads nowhere yet.
---@return pf.flow
function pf.flow() end

---A list to choose from.
---@param desc? pf.menu_desc
---@return pf.menu
function pf.menu(desc) end

---The latest `pf.WAVEFORM_FRAMES` samples, oldest first: a list for the left, and one for the right.
---@return integer[]
---@return integer[]
function pf.waveform() end
