/* The export for the web: src/platform/web/page.html, with all else inside it. */
#include <stdlib.h>

#include <pageflip/files.h>

#include "export/export.h"
#include "formats/data/inflate.h"
#include "os/files.h"
#include "os/scratch.h"

/* page.js unpacks it into one string, and browsers allow those 512 MiB or more. */
enum { MAX_PACK_BYTES = 256 << 20 };

static Path web_file(const Export *export, const char *name) {
    return path_of("%s/src/platform/web/%s", export->project.kit.text, name);
}

static bool build_for_web(Export *export) {
    /* Debian's Emscripten needs Debian's modules, which a Node.js from elsewhere does not find. */
    const char *modules = getenv("NODE_PATH");
    setenv("NODE_PATH", path_of("%s:/usr/share/nodejs", modules ? modules : "").text, true);
    Build *build = &export->build;
    build->output = path_of("%s/game.js", export->stage.text);
    words_add(&build->compiler, "emcc");
    words_split(&build->compile, "-msimd128 -fno-common -Wno-unknown-warning-option");
    words_add(&build->link, "--js-library=%s", web_file(export, "imports.js").text);
    export_choose_decoders(export, false);
    return export_build(export);
}

/* ---- The page's parts ---- */

static void append_escaped(Buffer *out, const char *text) {
    for (const char *c = text; *c; c++) {
        if (strchr("<>&\"'", *c)) {
            pf__buffer_printf(out, "&#%d;", *c);
        } else {
            pf__buffer_u8(out, (uint8_t)*c);
        }
    }
}

/* Ascii85, which is a sixteenth shorter than base64, with ~ for the < that could end a script. */
static void append_ascii85(Buffer *out, pf_bytes bytes) {
    for (size_t at = 0; at < bytes.size; at += 4) {
        size_t count = bytes.size - at < 4 ? bytes.size - at : 4;
        uint8_t group[5] = {0};
        memcpy(group, bytes.data + at, count);
        Reader reader = reader_of(group, 4);
        uint32_t number = read_be32(&reader);
        for (int i = 4; i >= 0; i--, number /= 85) {
            group[i] = (uint8_t)('!' + number % 85 == '<' ? '~' : '!' + number % 85);
        }
        pf__buffer_append(out, group, count + 1);
    }
}

static void add_to_pack(Buffer *pack, const char *name, const void *bytes, size_t size) {
    pf__buffer_le32(pack, (uint32_t)strlen(name));
    pf__buffer_append(pack, name, strlen(name));
    pf__buffer_le32(pack, (uint32_t)size);
    pf__buffer_append(pack, bytes, size);
}

static bool append_file(Export *export, Buffer *page, Path path, bool escapes) {
    pf_bytes text = pf_file_read(path.text, &export->job->error);
    bool ok = text.data != NULL;
    if (ok && escapes) {
        append_escaped(page, (const char *)text.data);
    } else {
        pf__buffer_append(page, text.data, text.size);
    }
    pf_bytes_free(&text);
    return ok;
}

/* All but page.js, which unpacks them. */
static bool pack_scripts(Export *export, Buffer *pack) {
    static const char *const scripts[] = {"screen.js",  "input.js", "pads.js",
                                          "leaving.js", "sound.js", "storage.js"};
    Buffer text = {0};
    pf__buffer_printf(&text, "\"use strict\";\n");
    bool ok = true;
    for (int i = 0; ok && i < PF_COUNT(scripts); i++) {
        ok = append_file(export, &text, web_file(export, scripts[i]), false);
    }
    ok = ok && (!text.failed || FAIL_MEMORY(&export->job->error));
    add_to_pack(pack, "scripts.js", text.data, text.size);
    pf__buffer_free(&text);
    return ok;
}

static bool append_pack(Export *export, Buffer *page) {
    pf_error *error = &export->job->error;
    PackList list = {0};
    Buffer pack = {0};
    add_to_pack(&pack, "name", export->program.text, strlen(export->program.text));
    bool ok = pack_scripts(export, &pack) && pf__pack_list(&list, export->stage.text, error);
    for (int i = 0; ok && i < list.files.count; i++) {
        const char *name = list.files.names[i];
        pf_bytes file = pf_file_read(path_of("%s/%s", export->stage.text, name).text, error);
        ok = file.data && (pack.size + file.size <= MAX_PACK_BYTES ||
                           FAIL(error, PF_ERROR_LIMIT, "%s: a web page may hold %d MiB, unpacked",
                                export->project.given, MAX_PACK_BYTES >> 20));
        if (ok && strcmp(name, NOTICES_NAME) != 0) {
            add_to_pack(&pack, name, file.data, file.size);
        }
        pf_bytes_free(&file);
    }
    pf_bytes packed = {0};
    if (ok && (!pack.failed || FAIL_MEMORY(error))) {
        packed = pf__deflate(pack.data, pack.size, error);
    }
    append_ascii85(page, packed);
    ok = packed.data != NULL;
    pf_bytes_free(&packed);
    pf__buffer_free(&pack);
    pf__pack_list_free(&list);
    return ok;
}

static bool append_part(Export *export, Buffer *page, Span name) {
    if (pf__span_is(name, "title")) {
        append_escaped(page, export->project.name);
        return true;
    }
    if (pf__span_is(name, "notices")) {
        return append_file(export, page, path_of("%s/" NOTICES_NAME, export->stage.text), true);
    }
    if (pf__span_is(name, "pack")) {
        return append_pack(export, page);
    }
    return append_file(export, page, web_file(export, "page.js"), false);
}

static bool wrap_in_page(Export *export) {
    pf_bytes form = pf_file_read(web_file(export, "page.html").text, &export->job->error);
    Buffer page = {0};
    bool ok = form.data != NULL;
    const char *rest = ok ? (const char *)form.data : "";
    for (const char *mark = strstr(rest, "{{"); ok && mark; mark = strstr(rest, "{{")) {
        Span name = {mark + 2, strcspn(mark + 2, "}")};
        pf__buffer_append(&page, rest, (size_t)(mark - rest));
        ok = append_part(export, &page, name);
        rest = name.text + name.length + strspn(name.text + name.length, "}");
    }
    pf__buffer_printf(&page, "%s", rest);
    /* itch.io wants index.html at the top of a zip. */
    pf__remove_tree(export->stage.text);
    export->stage = export->top;
    ok =
        ok && (!page.failed || FAIL_MEMORY(&export->job->error)) &&
        export_write(export, path_of("%s/index.html", export->top.text).text, page.data, page.size);
    pf__buffer_free(&page);
    pf_bytes_free(&form);
    return ok;
}

const Target web_target = {
    .name = "web",
    .limits = "a page takes no mods",
    .programs = "emcc emcmake cmake ninja",
    .packages = "emscripten cmake ninja-build",
    .build = build_for_web,
    .finish = wrap_in_page,
    .is_one_page = true,
    .picks_decoders = true,
};
