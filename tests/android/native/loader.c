// Maps the game's library and relocates it. glibc cannot, since it does not read packed relocations.

#include "standin.h"

#include <elf.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { DT_ANDROID_RELA = 0x60000011, PAGE = 16384, MOST_HEADERS = 32 };
enum { SAME_INFO = 1, SAME_STEP = 2, SAME_ADDEND = 4, HAS_ADDEND = 8 };

struct library game;
static const Elf64_Dyn *dynamic;

static size_t entry(Elf64_Sxword tag) {
    for (const Elf64_Dyn *it = dynamic; it->d_tag != DT_NULL; it++) {
        if (it->d_tag == tag) return it->d_un.d_val;
    }
    return 0;
}

static void *table(Elf64_Sxword tag) { return game.base + entry(tag); }

static const char *name_of(const Elf64_Sym *symbol) { return (char *)table(DT_STRTAB) + symbol->st_name; }

static void *resolve(const Elf64_Sym *symbol) {
    if (symbol->st_shndx != SHN_UNDEF) return game.base + symbol->st_value;
    void *address = system_symbol(name_of(symbol));
    if (!address && ELF64_ST_BIND(symbol->st_info) != STB_WEAK) {
        violation("cannot locate symbol %s", name_of(symbol));
    }
    return address;
}

static void relocate(Elf64_Rela it) {
    char **place = (char **)(game.base + it.r_offset);
    switch (ELF64_R_TYPE(it.r_info)) {
    case R_AARCH64_RELATIVE:
        *place = game.base + it.r_addend;
        break;
    case R_AARCH64_ABS64:
    case R_AARCH64_GLOB_DAT:
    case R_AARCH64_JUMP_SLOT:
        *place = (char *)resolve((Elf64_Sym *)table(DT_SYMTAB) + ELF64_R_SYM(it.r_info)) + it.r_addend;
        break;
    default:
        violation("Android 8 has no relocation of type %lu", ELF64_R_TYPE(it.r_info));
    }
}

static int64_t sleb128(const uint8_t **bytes) {
    uint64_t value = 0, byte = 0x80;
    unsigned shift = 0;
    for (; byte & 0x80; shift += 7) {
        byte = *(*bytes)++;
        value |= (byte & 0x7f) << shift;
    }
    return (int64_t)(shift < 64 && byte & 0x40 ? value | UINT64_MAX << shift : value);
}

// In groups, each of which gives once what its members share. Offsets and addends are differences.
static void relocate_packed(const uint8_t *bytes) {
    if (memcmp(bytes, "APS2", 4) != 0) violation("the packed relocations are not APS2");
    bytes += 4;
    int64_t left = sleb128(&bytes);
    Elf64_Rela it = {.r_offset = sleb128(&bytes)};
    while (left > 0) {
        int64_t size = sleb128(&bytes), flags = sleb128(&bytes);
        int64_t step = flags & SAME_STEP ? sleb128(&bytes) : 0;
        if (flags & SAME_INFO) it.r_info = sleb128(&bytes);
        if (!(flags & HAS_ADDEND)) it.r_addend = 0;
        if (flags & HAS_ADDEND && flags & SAME_ADDEND) it.r_addend += sleb128(&bytes);
        for (left -= size; size > 0; size--) {
            it.r_offset += flags & SAME_STEP ? step : sleb128(&bytes);
            if (!(flags & SAME_INFO)) it.r_info = sleb128(&bytes);
            if (flags & HAS_ADDEND && !(flags & SAME_ADDEND)) it.r_addend += sleb128(&bytes);
            relocate(it);
        }
    }
}

static void relocate_listed(const Elf64_Rela *list, size_t size) {
    for (size_t index = 0; index < size / sizeof *list; index++) relocate(list[index]);
}

static void protect(const Elf64_Phdr *segment, int access) {
    size_t slack = segment->p_vaddr % PAGE;
    mprotect(game.base + segment->p_vaddr - slack, segment->p_memsz + slack, access);
}

void load_game(const char *path) {
    static Elf64_Phdr segments[MOST_HEADERS];
    Elf64_Ehdr header = {0};
    int file = open(path, O_RDONLY);
    pread(file, &header, sizeof header, 0);
    if (header.e_machine != EM_AARCH64 || header.e_phnum > MOST_HEADERS) violation("%s is not for arm64", path);
    pread(file, segments, header.e_phnum * sizeof *segments, (off_t)header.e_phoff);
    game = (struct library){.path = path, .headers = segments, .header_count = header.e_phnum};
    const Elf64_Phdr *end = segments + header.e_phnum;

    for (const Elf64_Phdr *it = segments; it < end; it++) {
        if (it->p_type == PT_TLS) violation("Android 8 has no ELF thread-local storage");
        if (it->p_type == PT_LOAD) game.size = it->p_vaddr + it->p_memsz;
    }
    game.base = mmap(NULL, game.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    for (const Elf64_Phdr *it = segments; it < end; it++) {
        if (it->p_type == PT_LOAD) pread(file, game.base + it->p_vaddr, it->p_filesz, (off_t)it->p_offset);
        if (it->p_type == PT_DYNAMIC) dynamic = (Elf64_Dyn *)(game.base + it->p_vaddr);
    }
    close(file);

    if (entry(DT_ANDROID_RELA)) relocate_packed(table(DT_ANDROID_RELA));
    relocate_listed(table(DT_RELA), entry(DT_RELASZ));
    relocate_listed(table(DT_JMPREL), entry(DT_PLTRELSZ));
    for (const Elf64_Phdr *it = segments; it < end; it++) {
        if (it->p_type == PT_LOAD && !(it->p_flags & PF_W)) {
            protect(it, PROT_READ | (it->p_flags & PF_X ? PROT_EXEC : 0));
        }
        if (it->p_type == PT_GNU_RELRO) protect(it, PROT_READ);
    }
    void (**constructors)(void) = table(DT_INIT_ARRAY);
    for (size_t index = 0; index < entry(DT_INIT_ARRAYSZ) / sizeof *constructors; index++) constructors[index]();
}

// lld puts the table of versions straight after the symbols, which gives their number.
void *game_symbol(const char *name) {
    for (const Elf64_Sym *it = table(DT_SYMTAB); (void *)(it + 1) <= table(DT_VERSYM); it++) {
        if (it->st_shndx != SHN_UNDEF && strcmp(name_of(it), name) == 0) return game.base + it->st_value;
    }
    return NULL;
}
