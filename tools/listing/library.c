/* What the translator knows of the library and of the system's headers. */
#include "listing/syntax/parser.h"

/* Those that include/dos stands in for, or that the output always has. */
static const char dos_headers[] =
    "alloc.h bios.h conio.h ctype.h dir.h direct.h dirent.h dos.h env.h fcntl.h graph.h io.h "
    "limits.h malloc.h math.h mem.h memory.h process.h search.h share.h stdio.h stdlib.h string.h "
    "strings.h time.h turboc.h unistd.h values.h sys/stat.h sys/time.h sys/timeb.h sys/types.h "
    "stat.h timeb.h types.h _defs.h _null.h sys/param.h sys/dir.h graphics.h iostream.h fstream.h "
    "iomanip.h";
static const char djgpp_headers[] =
    "crt0.h dpmi.h go32.h pc.h keys.h inlines/pc.h libc/farptrgs.h sys/exceptn.h sys/farptr.h "
    "sys/movedata.h sys/nearptr.h sys/segments.h";
static const char standard_headers[] =
    "assert.h errno.h float.h inttypes.h iso646.h locale.h setjmp.h signal.h stdarg.h stdbool.h "
    "stddef.h stdint.h wchar.h";

/* These come in three kinds, such as sin, sinf and sinl. */
static const char math_functions[] =
    "acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 "
    "fabs fdim floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma llrint llround log log10 "
    "log1p log2 logb lrint lround modf nan nearbyint nextafter pow remainder remquo rint round "
    "scalbn sin sinh sqrt tan tanh tgamma trunc";

static const char standard_names[] =
    "abort abs assert atexit atof atoi atol atoll bsearch clearerr ctime asctime difftime div "
    "errno exit _Exit fclose feof ferror fflush fgetc fgetpos fgets fputc fputs fread fseek "
    "fsetpos ftell fwrite getc getenv gmtime isalnum isalpha isblank iscntrl isdigit isfinite "
    "isgraph isinf islower isnan isprint ispunct isspace isupper isxdigit labs ldiv llabs "
    "localtime longjmp memchr memcmp mktime offsetof perror putc qsort raise rename rewind setbuf "
    "setjmp setlocale setvbuf signal signbit stderr stdin stdout strcat strchr strcmp strcoll "
    "strcpy strcspn strerror strftime strlen strncat strncmp strncpy strpbrk strrchr strspn "
    "strstr strtod strtof strtok strtol strtoll strtoul strtoull tmpfile tmpnam tolower toupper "
    "ungetc va_arg va_copy va_end va_start tm true false __func__ __FUNCTION__ __LINE__ __FILE__ "
    "__DATE__ __TIME__ INFINITY NAN HUGE_VAL BUFSIZ";

/* The system has these, so a program's own must not be linked under them. */
static const char reserved_names[] =
    "main index rindex link pause poll select send recv bind connect listen accept socket wait "
    "kill pipe dup fork sync nice alarm y0 y1 yn j0 j1 jn gamma step advance err error warn div_t "
    "fpos_t wchar_t float_t double_t ssize_t off_t mode_t id_t key_t uint ushort ulong intmax_t "
    "uintmax_t CHAR_BIT UCHAR_MAX SHRT_MAX USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN "
    "ULONG_MAX";

/* Only what a conversion or a wrap depends on. A size is `unsigned`, as it was. */
static const char declarations[] =
    "typedef signed char int8_t; typedef unsigned char uint8_t; typedef short int16_t;typedef "
    "unsigned short uint16_t; typedef long int32_t; typedef unsigned long uint32_t;typedef long "
    "long int64_t; typedef unsigned long long uint64_t; typedef enum {} size_t, time_t,clock_t, "
    "uclock_t, ptrdiff_t, intptr_t, uintptr_t, bool, _Bool; typedef unknown FILE, "
    "va_list,jmp_buf, __dpmi_regs, _go32_dpmi_registers, _go32_dpmi_seginfo, __dpmi_meminfo, "
    "__dpmi_paddr;enum "
    "{ __djgpp_conventional_base, __djgpp_base_address = 0 };void *malloc(unsigned), "
    "*_fmalloc(unsigned), *calloc(unsigned, unsigned), *farmalloc(unsigned),*farcalloc(unsigned, "
    "unsigned), *MK_FP(), "
    "*_MK_FP(), *memset(void *, size_t, unsigned),*_fmemset(void *, size_t, unsigned), "
    "setmem(void *, unsigned, size_t),*memcpy(void *, void *, unsigned), *memmove(void *, void *, "
    "unsigned),*_fmemcpy(void *, void *, unsigned), *_fmemmove(void *, void *, "
    "unsigned),movmem(void *, void *, unsigned), movedata(size_t, size_t, size_t, size_t, "
    "unsigned),delay(unsigned); size_t fread(void *, unsigned, unsigned), fwrite(void *, "
    "unsigned, unsigned),read(size_t, void *, unsigned), write(size_t, void *, unsigned), "
    "strlen(), clock(), time(),_dos_read(size_t, void *, unsigned), rand(), random(), inp(), "
    "inportb(), abs(), max(), min(),FP_SEG(), FP_OFF(), printf(char *, ...), cprintf(char *, "
    "...), scanf(char *, ...),cscanf(char *, ...), fprintf(FILE *, char *, ...), sprintf(char *, "
    "char *, ...),snprintf(char *, size_t, char *, ...), fscanf(FILE *, char *, ...), sscanf(char "
    "*, char *, ...),vprintf(), vfprintf(), vsprintf(), vsnprintf();double sin(), cos(), tan(), "
    "atan(), atan2(), sqrt(), pow(), exp(), log(), fabs(), floor(),ceil(), fmod(), difftime();";

static const char *const stand_ins[] = {"turboc.h",    "dos_runtime.h", "x86.h",
                                        "dos_files.h", "graph.h",       "djgpp.h"};

/* Its macros, and the names outside all brackets but an enum's. */
static void learn_header(Token *at) {
    for (; at->kind != TOKEN_END; at++) {
        if (at->starts_line && is(at, "#")) {
            if (is(at + 1, "define")) {
                at[2].name->flags |= NAME_LIBRARY | NAME_LIBRARY_MACRO;
            }
            while (!at[1].starts_line) {
                at++;
            }
        } else if (at->kind == TOKEN_WORD) {
            at->name->flags |= NAME_LIBRARY;
        } else if (is_any(at, "( {") && !(at->name->text[0] == '{' && is(at - 1, "enum"))) {
            at = closing_bracket(at);
            at -= at->kind == TOKEN_END;
        }
    }
}

void learn_library(Program *program) {
    learn_keywords(program);
    learn_clocks(program);
    for (int i = 0; i < PF_COUNT(stand_ins); i++) {
        const char *path = text_of(program, "%s/%s", program->translation->headers, stand_ins[i]);
        Source *header = open_source(program, path);
        if (!header) {
            give_up(program, NULL, "%s: cannot be read", path);
        }
        learn_header(header->tokens.items);
    }
    for (Span rest = span_of(math_functions); rest.length > 0;) {
        Span name = pf__span_word(&rest, "");
        mark_names(
            program,
            text_of(program, "%.*s %.*sf %.*sl", SPAN_ARGS(name), SPAN_ARGS(name), SPAN_ARGS(name)),
            NAME_LIBRARY);
    }
    mark_names(program, standard_names, NAME_LIBRARY);
    mark_names(program, "NULL EOF SEEK_SET SEEK_CUR SEEK_END EXIT_SUCCESS EXIT_FAILURE",
               NAME_LIBRARY | NAME_LIBRARY_MACRO);
    mark_names(program, reserved_names, NAME_RESERVED);
    program->is_surveying = true;
    declare_library(program, declarations);
}

static const char *as_on_this_system(Program *program, const char *name) {
    char *path = allocate(program, strlen(name) + 1, 1);
    for (char *out = path; *name; name++) {
        if (name[0] != '\\' || name[1] != '\\') { /* some doubled it, as in a string */
            *out++ = (char)(*name == '\\' ? '/' : ascii_lower(*name));
        }
    }
    return path;
}

bool is_system_header(Program *program, const char *name) {
    Span path = span_of(as_on_this_system(program, name));
    return pf__span_is_among(path, dos_headers) || pf__span_is_among(path, djgpp_headers) ||
           pf__span_is_among(path, standard_headers);
}

void include_system_header(Program *program, const Token *place, const char *name) {
    Span path = span_of(as_on_this_system(program, name));
    if (pf__span_is_among(path, djgpp_headers)) {
        note_sign(program, SIGN_DJGPP);
    } else if (pf__span_is(path, "i86.h")) {
        note_sign(program, SIGN_WATCOM);
    } else if (pf__span_is_among(path, "allegro.h grx20.h fastgraf.h windows.h")) {
        refuse(program, place, "%s is a library of its own, which is not supported", name);
    } else if (pf__span_is_among(path,
                                 "iostream fstream string vector cstdio cstdlib cstdint cmath")) {
        refuse(program, place, "<%s> is C++, which is not supported; only C is", name);
    } else if (!pf__span_is_among(path, dos_headers)) {
        bool is_known =
            pf__span_is_among(path, standard_headers) || pf__span_skip(&path, "pageflip");
        note_sign(program, is_known ? 0 : SIGN_FOREIGN_HEADER);
        Token header = *place;
        header.name = name_of(program, span_of(as_on_this_system(program, name)));
        append_token(program, &program->unit->system_headers, &header);
    }
}

static bool is_from_bgi(const Token *name) {
    return is_any(name, "initgraph closegraph detectgraph graphresult installuserdriver "
                        "registerbgidriver registerfarbgidriver setgraphmode restorecrtmode");
}

void explain_missing(Program *program, const Use *use) {
    const Name *name = use->token->name;
    /* A constant may be from a header that is not read here, and the compiler knows best. */
    bool may_be_elsewhere = program->unit->findings.signs & SIGN_FOREIGN_HEADER ||
                            (!use->is_call && !use->declared_in && name->text[0] < 'a') ||
                            strncmp(name->text, "pf_", 3) == 0 ||
                            strncmp(name->text, "PF_", 3) == 0 ||
                            strncmp(name->text, "__builtin_", 10) == 0;
    if (!use->declared_in && is_any(use->token, "new delete cout cin cerr this")) {
        refuse_cpp(program, use->token);
    } else if (is_from_bgi(use->token)) {
        refuse(program, use->token,
               "%s is from Borland's graphics library, BGI (graphics.h), which is not supported",
               name->text);
    } else if (!(name->flags & (NAME_LIBRARY | NAME_RESERVED)) && !name->symbol &&
               !may_be_elsewhere) {
        add_message(program, use->token, false,
                    text_of(program,
                            "%s is neither in the program's C files nor in the library. If it is "
                            "in an .ASM or .LIB file, write it in C",
                            name->text));
    }
}
