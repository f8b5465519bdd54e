/* Generated from builtin_font.txt by scripts/make_builtin_font.py. */
#include "gfx/text/builtin_font.h"

/* clang-format off */
const uint64_t pf__builtin_glyphs[256] = {
    [ 32] = 0x0000000000000000, /* space */
    [ 33] = 0x00180018183C3C18, /* exclamation mark */
    [ 34] = 0x0000000000123636, /* quotation mark */
    [ 35] = 0x0036367F367F3636, /* number sign */
    [ 36] = 0x00083F683E0B7E08, /* dollar sign */
    [ 37] = 0x0073567408173567, /* percent sign */
    [ 38] = 0x006E333B6E1B1B0E, /* ampersand */
    [ 39] = 0x0000000000081818, /* apostrophe */
    [ 40] = 0x0030180C0C0C1830, /* left parenthesis */
    [ 41] = 0x000C18303030180C, /* right parenthesis */
    [ 42] = 0x0000361C7F1C3600, /* asterisk */
    [ 43] = 0x000018187E181800, /* plus sign */
    [ 44] = 0x0C18180000000000, /* comma */
    [ 45] = 0x000000007E000000, /* hyphen-minus */
    [ 46] = 0x0018180000000000, /* full stop */
    [ 47] = 0x0003070E1C387060, /* solidus */
    [ 48] = 0x003E63676B73633E, /* digit zero */
    [ 49] = 0x007E1818181E1C18, /* digit one */
    [ 50] = 0x007F03063C60633E, /* digit two */
    [ 51] = 0x003E63603C60633E, /* digit three */
    [ 52] = 0x0030307F33363C38, /* digit four */
    [ 53] = 0x003E6360603F037F, /* digit five */
    [ 54] = 0x003E63633F03063C, /* digit six */
    [ 55] = 0x000C0C0C1830607F, /* digit seven */
    [ 56] = 0x003E63633E63633E, /* digit eight */
    [ 57] = 0x001E30607E63633E, /* digit nine */
    [ 58] = 0x0018180018180000, /* colon */
    [ 59] = 0x0C18180018180000, /* semicolon */
    [ 60] = 0x0030180C060C1830, /* less-than sign */
    [ 61] = 0x0000007E007E0000, /* equals sign */
    [ 62] = 0x000C18306030180C, /* greater-than sign */
    [ 63] = 0x000C000C3860633E, /* question mark */
    [ 64] = 0x007E037B6B7B633E, /* commercial at */
    [ 65] = 0x0063637F6363361C, /* latin capital letter a */
    [ 66] = 0x003F63633F63633F, /* latin capital letter b */
    [ 67] = 0x003E63030303633E, /* latin capital letter c */
    [ 68] = 0x001F33636363331F, /* latin capital letter d */
    [ 69] = 0x007F03031F03037F, /* latin capital letter e */
    [ 70] = 0x000303031F03037F, /* latin capital letter f */
    [ 71] = 0x007E63637B03633E, /* latin capital letter g */
    [ 72] = 0x006363637F636363, /* latin capital letter h */
    [ 73] = 0x007E18181818187E, /* latin capital letter i */
    [ 74] = 0x003E636360606078, /* latin capital letter j */
    [ 75] = 0x0063331B0F1B3363, /* latin capital letter k */
    [ 76] = 0x007F030303030303, /* latin capital letter l */
    [ 77] = 0x006363636B7F7763, /* latin capital letter m */
    [ 78] = 0x006363737B6F6763, /* latin capital letter n */
    [ 79] = 0x003E63636363633E, /* latin capital letter o */
    [ 80] = 0x0003033F6363633F, /* latin capital letter p */
    [ 81] = 0x603E3B6B6363633E, /* latin capital letter q */
    [ 82] = 0x0063331B3F63633F, /* latin capital letter r */
    [ 83] = 0x003E63603E03633E, /* latin capital letter s */
    [ 84] = 0x001818181818187E, /* latin capital letter t */
    [ 85] = 0x003E636363636363, /* latin capital letter u */
    [ 86] = 0x00081C3636636363, /* latin capital letter v */
    [ 87] = 0x0063777F6B636363, /* latin capital letter w */
    [ 88] = 0x006363361C366363, /* latin capital letter x */
    [ 89] = 0x001818183C666666, /* latin capital letter y */
    [ 90] = 0x007F070E1C38707F, /* latin capital letter z */
    [ 91] = 0x003C0C0C0C0C0C3C, /* left square bracket */
    [ 92] = 0x006070381C0E0703, /* reverse solidus */
    [ 93] = 0x003C30303030303C, /* right square bracket */
    [ 94] = 0x0000000000663C18, /* circumflex accent */
    [ 95] = 0xFF00000000000000, /* low line */
    [ 96] = 0x000000000000180C, /* grave accent */
    [ 97] = 0x007E637E603E0000, /* latin small letter a */
    [ 98] = 0x003F6363633F0303, /* latin small letter b */
    [ 99] = 0x007E0303037E0000, /* latin small letter c */
    [100] = 0x007E6363637E6060, /* latin small letter d */
    [101] = 0x007E037F633E0000, /* latin small letter e */
    [102] = 0x000C0C0C0C7E0C78, /* latin small letter f */
    [103] = 0x3E607E63637E0000, /* latin small letter g */
    [104] = 0x00636363633F0303, /* latin small letter h */
    [105] = 0x007E1818181E0018, /* latin small letter i */
    [106] = 0x1E333030303C0030, /* latin small letter j */
    [107] = 0x0063331F33630303, /* latin small letter k */
    [108] = 0x00780C0C0C0C0C0F, /* latin small letter l */
    [109] = 0x00636B6B7F370000, /* latin small letter m */
    [110] = 0x00636363633F0000, /* latin small letter n */
    [111] = 0x003E6363633E0000, /* latin small letter o */
    [112] = 0x03033F63633F0000, /* latin small letter p */
    [113] = 0x60607E63637E0000, /* latin small letter q */
    [114] = 0x00030303673B0000, /* latin small letter r */
    [115] = 0x003F603E037E0000, /* latin small letter s */
    [116] = 0x00780C0C0C7F0C0C, /* latin small letter t */
    [117] = 0x007E636363630000, /* latin small letter u */
    [118] = 0x00081C3663630000, /* latin small letter v */
    [119] = 0x00367F6B6B630000, /* latin small letter w */
    [120] = 0x0063361C36630000, /* latin small letter x */
    [121] = 0x3E607E6363630000, /* latin small letter y */
    [122] = 0x007F061C307F0000, /* latin small letter z */
    [123] = 0x007018180E181870, /* left curly bracket */
    [124] = 0x1818181818181818, /* vertical line */
    [125] = 0x000E18187018180E, /* right curly bracket */
    [126] = 0x000000386B0E0000, /* tilde */
    [160] = 0x0000000000000000, /* no-break space */
    [161] = 0x183C3C1818001800, /* inverted exclamation mark */
    [162] = 0x087E0B0B0B7E0800, /* cent sign */
    [163] = 0x007F06061F06663C, /* pound sign */
    [164] = 0x0000633E363E6300, /* currency sign */
    [165] = 0x00187E187E3C6666, /* yen sign */
    [166] = 0x1818180000181818, /* broken bar */
    [167] = 0x1E301C36361C063C, /* section sign */
    [168] = 0x0000000000000036, /* diaeresis */
    [169] = 0x003E41594559413E, /* copyright sign */
    [170] = 0x0000007E007C363C, /* feminine ordinal indicator */
    [171] = 0x00006C361B366C00, /* left-pointing double angle quotation mark */
    [172] = 0x000060607E000000, /* not sign */
    [173] = 0x000000007E000000, /* soft hyphen */
    [174] = 0x003E41554D5D413E, /* registered sign */
    [175] = 0x000000000000007F, /* macron */
    [176] = 0x000000001C36361C, /* degree sign */
    [177] = 0x007E0018187E1818, /* plus-minus sign */
    [178] = 0x0000003E061C301E, /* superscript two */
    [179] = 0x0000001E301C301E, /* superscript three */
    [180] = 0x0000000000001830, /* acute accent */
    [181] = 0x03035F3333330000, /* micro sign */
    [182] = 0x006C6C6C6E6F6F7E, /* pilcrow sign */
    [183] = 0x0000001818000000, /* middle dot */
    [184] = 0x0C18000000000000, /* cedilla */
    [185] = 0x0000003C18181C18, /* superscript one */
    [186] = 0x0000003E001C361C, /* masculine ordinal indicator */
    [187] = 0x00001B366C361B00, /* right-pointing double angle quotation mark */
    [188] = 0x407152540A122243, /* vulgar fraction one quarter */
    [189] = 0x702142340A122243, /* vulgar fraction one half */
    [190] = 0x407152570C122443, /* vulgar fraction three quarters */
    [191] = 0x3E63030E18001800, /* inverted question mark */
    [192] = 0x00637F63361C0806, /* latin capital letter a with grave */
    [193] = 0x00637F63361C0830, /* latin capital letter a with acute */
    [194] = 0x00637F633E00361C, /* latin capital letter a with circumflex */
    [195] = 0x00637F633E003B6E, /* latin capital letter a with tilde */
    [196] = 0x0063637F63361C63, /* latin capital letter a with diaeresis */
    [197] = 0x00637F63361C361C, /* latin capital letter a with ring above */
    [198] = 0x007B1B1F7B1B1E7C, /* latin capital letter ae */
    [199] = 0x0E183E630303633E, /* latin capital letter c with cedilla */
    [200] = 0x007F031F037F0C06, /* latin capital letter e with grave */
    [201] = 0x007F031F037F1830, /* latin capital letter e with acute */
    [202] = 0x007F031F037F221C, /* latin capital letter e with circumflex */
    [203] = 0x007F031F037F0036, /* latin capital letter e with diaeresis */
    [204] = 0x007E1818187E0C06, /* latin capital letter i with grave */
    [205] = 0x007E1818187E1830, /* latin capital letter i with acute */
    [206] = 0x007E18187E006618, /* latin capital letter i with circumflex */
    [207] = 0x007E1818187E0066, /* latin capital letter i with diaeresis */
    [208] = 0x001F36666F66361F, /* latin capital letter eth */
    [209] = 0x00737B6F67003B6E, /* latin capital letter n with tilde */
    [210] = 0x003E6363633E0806, /* latin capital letter o with grave */
    [211] = 0x003E6363633E0830, /* latin capital letter o with acute */
    [212] = 0x003E6363633E221C, /* latin capital letter o with circumflex */
    [213] = 0x003E6363633E1966, /* latin capital letter o with tilde */
    [214] = 0x003E6363633E0063, /* latin capital letter o with diaeresis */
    [215] = 0x0000663C183C6600, /* multiplication sign */
    [216] = 0x003D66676B73335E, /* latin capital letter o with stroke */
    [217] = 0x003E636363630C06, /* latin capital letter u with grave */
    [218] = 0x003E636363631830, /* latin capital letter u with acute */
    [219] = 0x003E63636363221C, /* latin capital letter u with circumflex */
    [220] = 0x003E636363630063, /* latin capital letter u with diaeresis */
    [221] = 0x0018183C66660830, /* latin capital letter y with acute */
    [222] = 0x00033F6363633F03, /* latin capital letter thorn */
    [223] = 0x003B63631B33331E, /* latin small letter sharp s */
    [224] = 0x007E637E603E0C06, /* latin small letter a with grave */
    [225] = 0x007E637E603E1830, /* latin small letter a with acute */
    [226] = 0x006E73637E00361C, /* latin small letter a with circumflex */
    [227] = 0x006E73637E003B6E, /* latin small letter a with tilde */
    [228] = 0x007E637E603E0036, /* latin small letter a with diaeresis */
    [229] = 0x007E637E603E141C, /* latin small letter a with ring above */
    [230] = 0x00760B7E68370000, /* latin small letter ae */
    [231] = 0x0E187E03037E0000, /* latin small letter c with cedilla */
    [232] = 0x007E037F633E0C06, /* latin small letter e with grave */
    [233] = 0x007E037F633E1830, /* latin small letter e with acute */
    [234] = 0x007E037F633E221C, /* latin small letter e with circumflex */
    [235] = 0x007E037F633E0036, /* latin small letter e with diaeresis */
    [236] = 0x007E18181E000C06, /* latin small letter i with grave */
    [237] = 0x007E18181E001830, /* latin small letter i with acute */
    [238] = 0x007E18181E00361C, /* latin small letter i with circumflex */
    [239] = 0x007E1818181E0036, /* latin small letter i with diaeresis */
    [240] = 0x003E63637E34182E, /* latin small letter eth */
    [241] = 0x006363633F003B6E, /* latin small letter n with tilde */
    [242] = 0x003E6363633E0C06, /* latin small letter o with grave */
    [243] = 0x003E6363633E1830, /* latin small letter o with acute */
    [244] = 0x003E63633E00361C, /* latin small letter o with circumflex */
    [245] = 0x003E63633E003B6E, /* latin small letter o with tilde */
    [246] = 0x003E6363633E0036, /* latin small letter o with diaeresis */
    [247] = 0x000018007E001800, /* division sign */
    [248] = 0x013E676B733E4000, /* latin small letter o with stroke */
    [249] = 0x007E636363630C06, /* latin small letter u with grave */
    [250] = 0x007E636363631830, /* latin small letter u with acute */
    [251] = 0x007E63636300361C, /* latin small letter u with circumflex */
    [252] = 0x007E636363630036, /* latin small letter u with diaeresis */
    [253] = 0x3E607E6363631830, /* latin small letter y with acute */
    [254] = 0x03033F63633F0303, /* latin small letter thorn */
    [255] = 0x3E607E6363630036, /* latin small letter y with diaeresis */
    [  0] = 0x007E1B1B7B1B1B7E, /* latin capital ligature oe */
    [  1] = 0x00760B7B6B360000, /* latin small ligature oe */
    [  2] = 0x0018183C66660066, /* latin capital letter y with diaeresis */
    [  3] = 0x000000007F000000, /* en dash */
    [  4] = 0x00000000FF000000, /* em dash */
    [  5] = 0x0000000000181830, /* left single quotation mark */
    [  6] = 0x00000000000C1818, /* right single quotation mark */
    [  7] = 0x0C18180000000000, /* single low-9 quotation mark */
    [  8] = 0x000000000036366C, /* left double quotation mark */
    [  9] = 0x00000000001B3636, /* right double quotation mark */
    [ 10] = 0x1B36360000000000, /* double low-9 quotation mark */
    [ 11] = 0x0000183C3C180000, /* bullet */
    [ 12] = 0x00DBDB0000000000, /* horizontal ellipsis */
    [ 13] = 0x007C061F061F067C, /* euro sign */
    [ 14] = 0x0000000052527257, /* trade mark sign */
    [ 15] = 0x00080C7E7F7E0C08, /* leftwards arrow */
    [ 16] = 0x001C1C1C7F3E1C08, /* upwards arrow */
    [ 17] = 0x0008183F7F3F1808, /* rightwards arrow */
    [ 18] = 0x00081C3E7F1C1C1C, /* downwards arrow */
    [ 19] = 0xFFFFFFFFFFFFFFFF, /* full block */
    [ 20] = 0x4411441144114411, /* light shade */
    [ 21] = 0xAA55AA55AA55AA55, /* medium shade */
    [ 22] = 0xBBEEBBEEBBEEBBEE, /* dark shade */
    [ 23] = 0x00003E3E3E3E3E00, /* black square */
    [ 24] = 0x007F3E3E1C1C0800, /* black up-pointing triangle */
    [ 25] = 0x00020E3E7E3E0E02, /* black right-pointing triangle */
    [ 26] = 0x00030F3F7F3F0F03, /* black right-pointing pointer */
    [ 27] = 0x00081C1C3E3E7F00, /* black down-pointing triangle */
    [ 28] = 0x0040707C7E7C7040, /* black left-pointing triangle */
    [ 29] = 0x0060787E7F7E7860, /* black left-pointing pointer */
    [ 30] = 0x0022361C3E7F1C08, /* black star */
    [ 31] = 0x00081C3E7F7F7F36, /* black heart suit */
    [127] = 0x00060F0E48683818, /* eighth note */
    [128] = 0x00040E1F3B706000, /* check mark */
};

const BuiltinExtra pf__builtin_extras[] = {
    {0x0152, 0},
    {0x0153, 1},
    {0x0178, 2},
    {0x2013, 3},
    {0x2014, 4},
    {0x2018, 5},
    {0x2019, 6},
    {0x201A, 7},
    {0x201C, 8},
    {0x201D, 9},
    {0x201E, 10},
    {0x2022, 11},
    {0x2026, 12},
    {0x20AC, 13},
    {0x2122, 14},
    {0x2190, 15},
    {0x2191, 16},
    {0x2192, 17},
    {0x2193, 18},
    {0x2588, 19},
    {0x2591, 20},
    {0x2592, 21},
    {0x2593, 22},
    {0x25A0, 23},
    {0x25B2, 24},
    {0x25B6, 25},
    {0x25BA, 26},
    {0x25BC, 27},
    {0x25C0, 28},
    {0x25C4, 29},
    {0x2605, 30},
    {0x2665, 31},
    {0x266A, 127},
    {0x2713, 128},
};
/* clang-format on */

const int pf__builtin_extra_count = PF_COUNT(pf__builtin_extras);
