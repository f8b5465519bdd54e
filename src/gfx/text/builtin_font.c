/* Generated from builtin_font.txt by scripts/make_builtin_font.py. */
#include "gfx/text/builtin_font.h"

/* clang-format off */
const uint8_t pf__builtin_glyphs[256][BUILTIN_SIDE] = {
    [ 32] = {  0,  0,  0,  0,  0,  0,  0,  0}, /* space */
    [ 33] = {  0,  0,  6, 95, 95,  6,  0,  0}, /* exclamation mark */
    [ 34] = {  0,  7,  3,  0,  7,  3,  0,  0}, /* quotation mark */
    [ 35] = { 20,127,127, 20,127,127, 20,  0}, /* number sign */
    [ 36] = { 36, 46, 42,127, 42, 58, 18,  0}, /* dollar sign */
    [ 37] = { 71,101, 55,  8,118, 83,113,  0}, /* percent sign */
    [ 38] = { 54,127, 73, 95, 54,120, 72,  0}, /* ampersand */
    [ 39] = {  0,  0,  0,  7,  3,  0,  0,  0}, /* apostrophe */
    [ 40] = {  0,  0, 28, 62, 99, 65,  0,  0}, /* left parenthesis */
    [ 41] = {  0,  0, 65, 99, 62, 28,  0,  0}, /* right parenthesis */
    [ 42] = {  8, 42, 62, 28, 62, 42,  8,  0}, /* asterisk */
    [ 43] = {  0,  8,  8, 62, 62,  8,  8,  0}, /* plus sign */
    [ 44] = {  0,  0,128,224, 96,  0,  0,  0}, /* comma */
    [ 45] = {  0,  8,  8,  8,  8,  8,  8,  0}, /* hyphen-minus */
    [ 46] = {  0,  0,  0, 96, 96,  0,  0,  0}, /* full stop */
    [ 47] = { 96,112, 56, 28, 14,  7,  3,  0}, /* solidus */
    [ 48] = { 62,127, 81, 73, 69,127, 62,  0}, /* digit zero */
    [ 49] = {  0, 68, 70,127,127, 64, 64,  0}, /* digit one */
    [ 50] = { 98,115, 89, 73, 73, 79, 70,  0}, /* digit two */
    [ 51] = { 34, 99, 73, 73, 73,127, 54,  0}, /* digit three */
    [ 52] = { 24, 28, 22, 19,127,127, 16,  0}, /* digit four */
    [ 53] = { 39,103, 69, 69, 69,125, 57,  0}, /* digit five */
    [ 54] = { 60,126, 75, 73, 73,121, 48,  0}, /* digit six */
    [ 55] = {  1,  1,113,121, 13,  7,  3,  0}, /* digit seven */
    [ 56] = { 54,127, 73, 73, 73,127, 54,  0}, /* digit eight */
    [ 57] = {  6, 79, 73, 73,105, 63, 30,  0}, /* digit nine */
    [ 58] = {  0,  0,  0,108,108,  0,  0,  0}, /* colon */
    [ 59] = {  0,  0,128,236,108,  0,  0,  0}, /* semicolon */
    [ 60] = {  0,  8, 28, 54, 99, 65,  0,  0}, /* less-than sign */
    [ 61] = {  0, 20, 20, 20, 20, 20, 20,  0}, /* equals sign */
    [ 62] = {  0,  0, 65, 99, 54, 28,  8,  0}, /* greater-than sign */
    [ 63] = {  2,  3, 81, 89,  9, 15,  6,  0}, /* question mark */
    [ 64] = { 62,127, 65, 93, 85, 95, 94,  0}, /* commercial at */
    [ 65] = {124,126, 19, 17, 19,126,124,  0}, /* latin capital letter a */
    [ 66] = {127,127, 73, 73, 73,127, 54,  0}, /* latin capital letter b */
    [ 67] = { 62,127, 65, 65, 65, 99, 34,  0}, /* latin capital letter c */
    [ 68] = {127,127, 65, 65, 99, 62, 28,  0}, /* latin capital letter d */
    [ 69] = {127,127, 73, 73, 73, 65, 65,  0}, /* latin capital letter e */
    [ 70] = {127,127,  9,  9,  9,  1,  1,  0}, /* latin capital letter f */
    [ 71] = { 62,127, 65, 73, 73,123,122,  0}, /* latin capital letter g */
    [ 72] = {127,127,  8,  8,  8,127,127,  0}, /* latin capital letter h */
    [ 73] = {  0, 65, 65,127,127, 65, 65,  0}, /* latin capital letter i */
    [ 74] = { 48,112, 64, 65, 65,127, 63,  0}, /* latin capital letter j */
    [ 75] = {127,127,  8, 28, 54, 99, 65,  0}, /* latin capital letter k */
    [ 76] = {127,127, 64, 64, 64, 64, 64,  0}, /* latin capital letter l */
    [ 77] = {127,127,  6, 12,  6,127,127,  0}, /* latin capital letter m */
    [ 78] = {127,127,  6, 12, 24,127,127,  0}, /* latin capital letter n */
    [ 79] = { 62,127, 65, 65, 65,127, 62,  0}, /* latin capital letter o */
    [ 80] = {127,127, 17, 17, 17, 31, 14,  0}, /* latin capital letter p */
    [ 81] = { 62,127, 65,113, 97,255,158,  0}, /* latin capital letter q */
    [ 82] = {127,127,  9, 25, 57,111, 70,  0}, /* latin capital letter r */
    [ 83] = { 38,111, 73, 73, 73,123, 50,  0}, /* latin capital letter s */
    [ 84] = {  0,  1,  1,127,127,  1,  1,  0}, /* latin capital letter t */
    [ 85] = { 63,127, 64, 64, 64,127, 63,  0}, /* latin capital letter u */
    [ 86] = {  7, 31, 56, 96, 56, 31,  7,  0}, /* latin capital letter v */
    [ 87] = {127,127, 48, 24, 48,127,127,  0}, /* latin capital letter w */
    [ 88] = { 99,119, 28,  8, 28,119, 99,  0}, /* latin capital letter x */
    [ 89] = {  0,  7, 15,120,120, 15,  7,  0}, /* latin capital letter y */
    [ 90] = { 97,113,121, 93, 79, 71, 67,  0}, /* latin capital letter z */
    [ 91] = {  0,  0,127,127, 65, 65,  0,  0}, /* left square bracket */
    [ 92] = {  3,  7, 14, 28, 56,112, 96,  0}, /* reverse solidus */
    [ 93] = {  0,  0, 65, 65,127,127,  0,  0}, /* right square bracket */
    [ 94] = {  0,  4,  6,  3,  3,  6,  4,  0}, /* circumflex accent */
    [ 95] = {128,128,128,128,128,128,128,128}, /* low line */
    [ 96] = {  0,  0,  1,  3,  2,  0,  0,  0}, /* grave accent */
    [ 97] = { 32,116, 84, 84, 84,124,120,  0}, /* latin small letter a */
    [ 98] = {127,127, 68, 68, 68,124, 56,  0}, /* latin small letter b */
    [ 99] = { 56,124, 68, 68, 68, 68, 68,  0}, /* latin small letter c */
    [100] = { 56,124, 68, 68, 68,127,127,  0}, /* latin small letter d */
    [101] = { 56,124, 84, 84, 84, 92, 88,  0}, /* latin small letter e */
    [102] = {  0,  4,126,127,  5,  5,  5,  0}, /* latin small letter f */
    [103] = { 24,188,164,164,164,252,124,  0}, /* latin small letter g */
    [104] = {127,127,  4,  4,  4,124,120,  0}, /* latin small letter h */
    [105] = {  0, 68, 68,125,125, 64, 64,  0}, /* latin small letter i */
    [106] = { 64,192,132,132,253,125,  0,  0}, /* latin small letter j */
    [107] = {127,127, 16, 16, 56,108, 68,  0}, /* latin small letter k */
    [108] = {  1,  1, 63,127, 64, 64, 64,  0}, /* latin small letter l */
    [109] = {124,124, 12, 56, 12,124,120,  0}, /* latin small letter m */
    [110] = {124,124,  4,  4,  4,124,120,  0}, /* latin small letter n */
    [111] = { 56,124, 68, 68, 68,124, 56,  0}, /* latin small letter o */
    [112] = {252,252, 36, 36, 36, 60, 24,  0}, /* latin small letter p */
    [113] = { 24, 60, 36, 36, 36,252,252,  0}, /* latin small letter q */
    [114] = {124,124,  8,  4,  4, 12,  8,  0}, /* latin small letter r */
    [115] = { 72, 92, 84, 84, 84,116, 36,  0}, /* latin small letter s */
    [116] = {  4,  4, 63,127, 68, 68, 68,  0}, /* latin small letter t */
    [117] = { 60,124, 64, 64, 64,124,124,  0}, /* latin small letter u */
    [118] = { 12, 28, 48, 96, 48, 28, 12,  0}, /* latin small letter v */
    [119] = { 60,124, 96, 56, 96,124, 60,  0}, /* latin small letter w */
    [120] = { 68,108, 56, 16, 56,108, 68,  0}, /* latin small letter x */
    [121] = { 28,188,160,160,160,252,124,  0}, /* latin small letter y */
    [122] = { 68,100,116, 84, 92, 76, 68,  0}, /* latin small letter z */
    [123] = {  0,  8,  8, 62,119, 65, 65,  0}, /* left curly bracket */
    [124] = {  0,  0,  0,255,255,  0,  0,  0}, /* vertical line */
    [125] = {  0, 65, 65,119, 62,  8,  8,  0}, /* right curly bracket */
    [126] = {  8, 12,  4, 28, 16, 24,  8,  0}, /* tilde */
    [160] = {  0,  0,  0,  0,  0,  0,  0,  0}, /* no-break space */
    [161] = {  0,  0, 96,250,250, 96,  0,  0}, /* inverted exclamation mark */
    [162] = { 56,124, 68,254, 68, 68, 68,  0}, /* cent sign */
    [163] = { 72,126,127, 73, 73, 67, 66,  0}, /* pound sign */
    [164] = { 34, 62, 28, 20, 28, 62, 34,  0}, /* currency sign */
    [165] = {  0, 43, 47,124,124, 47, 43,  0}, /* yen sign */
    [166] = {  0,  0,  0,231,231,  0,  0,  0}, /* broken bar */
    [167] = {  0,154,191,165,253, 89,  0,  0}, /* section sign */
    [168] = {  0,  1,  1,  0,  1,  1,  0,  0}, /* diaeresis */
    [169] = { 62, 65, 73, 85, 85, 65, 62,  0}, /* copyright sign */
    [170] = {  0, 18, 23, 21, 23, 23, 20,  0}, /* feminine ordinal indicator */
    [171] = {  8, 28, 54, 42, 28, 54, 34,  0}, /* left-pointing double angle quotation mark */
    [172] = {  0,  8,  8,  8,  8, 56, 56,  0}, /* not sign */
    [173] = {  0,  8,  8,  8,  8,  8,  8,  0}, /* soft hyphen */
    [174] = { 62, 65, 93, 77, 85, 65, 62,  0}, /* registered sign */
    [175] = {  1,  1,  1,  1,  1,  1,  1,  0}, /* macron */
    [176] = {  0,  6, 15,  9, 15,  6,  0,  0}, /* degree sign */
    [177] = {  0, 68, 68, 95, 95, 68, 68,  0}, /* plus-minus sign */
    [178] = {  0, 25, 29, 21, 23, 18,  0,  0}, /* superscript two */
    [179] = {  0, 17, 21, 21, 31, 10,  0,  0}, /* superscript three */
    [180] = {  0,  0,  0,  2,  3,  1,  0,  0}, /* acute accent */
    [181] = {252,252, 32, 32, 60, 28, 32,  0}, /* micro sign */
    [182] = {  6, 15,127,127,  1,127,127,  0}, /* pilcrow sign */
    [183] = {  0,  0,  0, 24, 24,  0,  0,  0}, /* middle dot */
    [184] = {  0,  0,128,192, 64,  0,  0,  0}, /* cedilla */
    [185] = {  0,  0, 18, 31, 31, 16,  0,  0}, /* superscript one */
    [186] = {  0, 18, 23, 21, 23, 18,  0,  0}, /* masculine ordinal indicator */
    [187] = { 34, 54, 28, 42, 54, 28,  8,  0}, /* right-pointing double angle quotation mark */
    [188] = { 65, 47, 16,  8,116, 66,241,  0}, /* vulgar fraction one quarter */
    [189] = { 65, 47, 16,  8,148,210,161,  0}, /* vulgar fraction one half */
    [190] = { 81, 53, 26,  8,116, 66,241,  0}, /* vulgar fraction three quarters */
    [191] = { 96,240,144,154,138,192, 64,  0}, /* inverted question mark */
    [192] = {112,121, 45, 38, 44,120,112,  0}, /* latin capital letter a with grave */
    [193] = {112,120, 44, 38, 45,121,112,  0}, /* latin capital letter a with acute */
    [194] = {112,122, 43, 41, 43,122,112,  0}, /* latin capital letter a with circumflex */
    [195] = {114,123, 41, 43, 42,123,113,  0}, /* latin capital letter a with tilde */
    [196] = {121,125, 22, 18, 22,125,121,  0}, /* latin capital letter a with diaeresis */
    [197] = {112,122, 47, 37, 47,122,112,  0}, /* latin capital letter a with ring above */
    [198] = {124,126, 19,127,127, 73, 73,  0}, /* latin capital letter ae */
    [199] = { 30,191,161,225, 97, 51, 18,  0}, /* latin capital letter c with cedilla */
    [200] = {124,125, 87, 86, 84, 68, 68,  0}, /* latin capital letter e with grave */
    [201] = {124,124, 84, 86, 87, 69, 68,  0}, /* latin capital letter e with acute */
    [202] = {124,126, 85, 85, 85, 70, 68,  0}, /* latin capital letter e with circumflex */
    [203] = {124,125, 85, 84, 85, 69, 68,  0}, /* latin capital letter e with diaeresis */
    [204] = {  0, 69, 71,126,124, 68, 68,  0}, /* latin capital letter i with grave */
    [205] = {  0, 68, 68,126,127, 69, 68,  0}, /* latin capital letter i with acute */
    [206] = {  0, 74, 74,121,121, 74, 74,  0}, /* latin capital letter i with circumflex */
    [207] = {  0, 69, 69,124,124, 69, 69,  0}, /* latin capital letter i with diaeresis */
    [208] = { 73,127,127, 73, 99, 62, 28,  0}, /* latin capital letter eth */
    [209] = {122,123, 25, 51, 98,123,121,  0}, /* latin capital letter n with tilde */
    [210] = { 56,125, 69, 70, 68,124, 56,  0}, /* latin capital letter o with grave */
    [211] = { 56,124, 68, 70, 69,125, 56,  0}, /* latin capital letter o with acute */
    [212] = { 56,126, 69, 69, 69,126, 56,  0}, /* latin capital letter o with circumflex */
    [213] = { 58,125, 69, 70, 70,125, 57,  0}, /* latin capital letter o with tilde */
    [214] = { 57,125, 68, 68, 68,125, 57,  0}, /* latin capital letter o with diaeresis */
    [215] = {  0, 34, 54, 28, 28, 54, 34,  0}, /* multiplication sign */
    [216] = { 94, 63,113, 73, 71,126, 61,  0}, /* latin capital letter o with stroke */
    [217] = { 60,125, 67, 66, 64,124, 60,  0}, /* latin capital letter u with grave */
    [218] = { 60,124, 64, 66, 67,125, 60,  0}, /* latin capital letter u with acute */
    [219] = { 60,126, 65, 65, 65,126, 60,  0}, /* latin capital letter u with circumflex */
    [220] = { 61,125, 64, 64, 64,125, 61,  0}, /* latin capital letter u with diaeresis */
    [221] = {  0, 12, 28,114,113, 29, 12,  0}, /* latin capital letter y with acute */
    [222] = {127,127, 34, 34, 34, 62, 28,  0}, /* latin capital letter thorn */
    [223] = {126,127,  1, 73, 79,118, 48,  0}, /* latin small letter sharp s */
    [224] = { 32,117, 87, 86, 84,124,120,  0}, /* latin small letter a with grave */
    [225] = { 32,116, 84, 86, 87,125,120,  0}, /* latin small letter a with acute */
    [226] = { 48,122, 75, 73, 43,122,120,  0}, /* latin small letter a with circumflex */
    [227] = { 50,123, 73, 75, 42,123,121,  0}, /* latin small letter a with tilde */
    [228] = { 32,117, 85, 84, 85,125,120,  0}, /* latin small letter a with diaeresis */
    [229] = { 32,116, 87, 85, 87,124,120,  0}, /* latin small letter a with ring above */
    [230] = { 36,116, 84, 56, 84, 92, 88,  0}, /* latin small letter ae */
    [231] = { 24,188,164,228,100, 36, 36,  0}, /* latin small letter c with cedilla */
    [232] = { 56,125, 87, 86, 84, 92, 88,  0}, /* latin small letter e with grave */
    [233] = { 56,124, 84, 86, 87, 93, 88,  0}, /* latin small letter e with acute */
    [234] = { 56,126, 85, 85, 85, 94, 88,  0}, /* latin small letter e with circumflex */
    [235] = { 56,125, 85, 84, 85, 93, 88,  0}, /* latin small letter e with diaeresis */
    [236] = {  0, 73, 75,122,120, 64, 64,  0}, /* latin small letter i with grave */
    [237] = {  0, 72, 72,122,123, 65, 64,  0}, /* latin small letter i with acute */
    [238] = {  0, 74, 75,121,123, 66, 64,  0}, /* latin small letter i with circumflex */
    [239] = {  0, 69, 69,124,125, 65, 64,  0}, /* latin small letter i with diaeresis */
    [240] = { 48,121, 77, 75, 78,125, 56,  0}, /* latin small letter eth */
    [241] = {122,123,  9, 11, 10,123,113,  0}, /* latin small letter n with tilde */
    [242] = { 56,125, 71, 70, 68,124, 56,  0}, /* latin small letter o with grave */
    [243] = { 56,124, 68, 70, 71,125, 56,  0}, /* latin small letter o with acute */
    [244] = { 48,122, 75, 73, 75,122, 48,  0}, /* latin small letter o with circumflex */
    [245] = { 50,123, 73, 75, 74,123, 49,  0}, /* latin small letter o with tilde */
    [246] = { 56,125, 69, 68, 69,125, 56,  0}, /* latin small letter o with diaeresis */
    [247] = {  0,  8,  8, 42, 42,  8,  8,  0}, /* division sign */
    [248] = {184,124,100, 84, 76,124, 58,  0}, /* latin small letter o with stroke */
    [249] = { 60,125, 67, 66, 64,124,124,  0}, /* latin small letter u with grave */
    [250] = { 60,124, 64, 66, 67,125,124,  0}, /* latin small letter u with acute */
    [251] = { 56,122, 67, 65, 67,122,120,  0}, /* latin small letter u with circumflex */
    [252] = { 60,125, 65, 64, 65,125,124,  0}, /* latin small letter u with diaeresis */
    [253] = { 28,188,160,162,163,253,124,  0}, /* latin small letter y with acute */
    [254] = {255,255, 36, 36, 36, 60, 24,  0}, /* latin small letter thorn */
    [255] = { 28,189,161,160,161,253,124,  0}, /* latin small letter y with diaeresis */
    [  0] = { 62,127, 65,127,127, 73, 73,  0}, /* latin capital ligature oe */
    [  1] = { 56,124, 68, 56, 84, 92, 88,  0}, /* latin small ligature oe */
    [  2] = {  0, 13, 29,112,112, 29, 13,  0}, /* latin capital letter y with diaeresis */
    [  3] = {  8,  8,  8,  8,  8,  8,  8,  0}, /* en dash */
    [  4] = {  8,  8,  8,  8,  8,  8,  8,  8}, /* em dash */
    [  5] = {  0,  0,  0,  6,  7,  1,  0,  0}, /* left single quotation mark */
    [  6] = {  0,  0,  4,  7,  3,  0,  0,  0}, /* right single quotation mark */
    [  7] = {  0,  0,128,224, 96,  0,  0,  0}, /* single low-9 quotation mark */
    [  8] = {  0,  6,  7,  1,  6,  7,  1,  0}, /* left double quotation mark */
    [  9] = {  4,  7,  3,  4,  7,  3,  0,  0}, /* right double quotation mark */
    [ 10] = {128,224, 96,128,224, 96,  0,  0}, /* double low-9 quotation mark */
    [ 11] = {  0,  0, 24, 60, 60, 24,  0,  0}, /* bullet */
    [ 12] = { 96, 96,  0, 96, 96,  0, 96, 96}, /* horizontal ellipsis */
    [ 13] = { 20, 62,127, 85, 85, 65, 65,  0}, /* euro sign */
    [ 14] = {  1, 15,  1,  0, 15,  2, 15,  0}, /* trade mark sign */
    [ 15] = {  8, 28, 62,127, 28, 28, 28,  0}, /* leftwards arrow */
    [ 16] = {  8, 12,126,127,126, 12,  8,  0}, /* upwards arrow */
    [ 17] = { 28, 28, 28,127, 62, 28,  8,  0}, /* rightwards arrow */
    [ 18] = {  8, 24, 63,127, 63, 24,  8,  0}, /* downwards arrow */
    [ 19] = {255,255,255,255,255,255,255,255}, /* full block */
    [ 20] = { 85,  0,170,  0, 85,  0,170,  0}, /* light shade */
    [ 21] = { 85,170, 85,170, 85,170, 85,170}, /* medium shade */
    [ 22] = {170,255, 85,255,170,255, 85,255}, /* dark shade */
    [ 23] = {  0, 62, 62, 62, 62, 62,  0,  0}, /* black square */
    [ 24] = { 64,112,124,126,124,112, 64,  0}, /* black up-pointing triangle */
    [ 25] = {  0,127, 62, 62, 28, 28,  8,  0}, /* black right-pointing triangle */
    [ 26] = {127,127, 62, 62, 28, 28,  8,  0}, /* black right-pointing pointer */
    [ 27] = {  2, 14, 62,126, 62, 14,  2,  0}, /* black down-pointing triangle */
    [ 28] = {  0,  8, 28, 28, 62, 62,127,  0}, /* black left-pointing triangle */
    [ 29] = {  8, 28, 28, 62, 62,127,127,  0}, /* black left-pointing pointer */
    [ 30] = {  4,108, 62, 31, 62,108,  4,  0}, /* black star */
    [ 31] = { 14, 31, 63,126, 63, 31, 14,  0}, /* black heart suit */
    [127] = { 32,112,112, 63,  3,  6, 12,  0}, /* eighth note */
    [128] = { 24, 56,112, 56, 28, 14,  6,  0}, /* check mark */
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
