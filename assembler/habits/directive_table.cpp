// Directives of NASM, MASM, TASM, GNU as and the assemblers for 8-bit machines. A word also stands
// for itself with a dot; one that is written with a dot here means something else without it.
#include <array>

#include "assembler/habits/words.hpp"

namespace iskra::assembler::habits {
namespace {

constexpr auto kForeignDirectives = std::to_array<Habit>({
    // The frame of a program
    {"org origin",
     phrase("a program starts at address 0 by itself; to go on at another address, write:"),
     ".org 16"},
    {"end",
     phrase("the end of the file needs no mark, so remove this; to stop the program, write:"),
     "HLT"},
    {"section segment ends data text code bss rodata const stack cseg dseg eseg codeseg dataseg "
     "area psect assume",
     phrase(
         "there are no sections: remove this line, and put the data below the last instruction")},
    {"global globl public extern extrn export xdef xref .import .local",
     phrase("all the files of a build share their labels, so remove this line")},
    {"model bits use16 use32 use64 cpu processor device arch syntax thumb arm intel_syntax "
     "att_syntax ideal format default option title list nolist .type .size .file .ent .func "
     ".endfunc .ltorg .8086 .186 .286 .386 .486 .586 .686",
     phrase("there is one machine and one kind of program, so remove this line")},
    {"entry startup",
     phrase("a program starts at its first instruction; to start elsewhere, begin with:"),
     "JMP target"},
    {"proc endp endproc",
     phrase("a routine starts with a label and ends with RET, and needs nothing else:"),
     "twice: ADD R0, R0\nRET"},
    {"align balign p2align even", phrase("nothing needs aligning here, so remove this line")},

    // Data
    {"byte .db defb dfb fcb dcb dc sbyte", phrase("bytes are written like this:"),
     "table: .byte 1, 2, 3"},
    {"dw dd dq dt defw fdb dcw dcd word dword qword sword hword half .2byte .4byte .int .long "
     ".short .quad .addr",
     phrase("every value and address is one byte; a larger number takes several:"),
     "small: .byte 200\nlarge: .byte 1000 & 0xFF, 1000 >> 8"},
    {".float .double real4 real8", phrase("there are no fractions, and every value is one byte:"),
     "half: .byte 128"},
    {"ds defs resb resw resd resq res rb rmb skip zero block blkb comm lcomm space",
     phrase("to reserve bytes that start as 0, write:"), "buffer: .space 4"},
    {"fill times dup", phrase("zeros are reserved with .space, and other values are listed:"),
     "zeros: .space 4\nsevens: .byte 7, 7, 7, 7"},
    {"ascii defm fcc .str", phrase("text is written with .byte:"), "hello: .byte \"Hello\""},
    {"asciz asciiz string cstring", phrase("text is written with .byte, and so is a 0 to end it:"),
     "hello: .byte \"Hello\", 0"},
    {"incbin binary", phrase("a file of bytes cannot be included; list them:"),
     "table: .byte 1, 2, 3"},
    {"struc struct endstruc", phrase("there are no structures; name each field's offset:"),
     "FIELD_X = 0\nFIELD_Y = 1"},

    // Names, macros and conditions
    {"equ define assign eqv equiv defl textequ .set", phrase("a constant is defined like this:"),
     "SIZE = 8"},
    {".def .req .undef",
     phrase("a register has no other name than R0 to R3; say in a comment what it holds")},
    {"macro endm endmacro endmac mend mac exitm local",
     phrase("a macro is written like this, and its labels with a dot are fresh at each use:"),
     ".macro double r\nADD r, r\n.endm"},
    {"rept rep .repeat irp irpc endr endrep endrepeat",
     phrase("to repeat lines, write a loop, or a macro that uses itself:"),
     ".macro nops n\n.if n\nNOP\nnops n - 1\n.endif\n.endm\nnops 4"},
    {"ifdef ifndef ifeq ifne elseif elsif endif endc .elif",
     phrase("there are only .if, .else and .endif, which test a constant for not being 0:"),
     "DEBUG = 1\n.if DEBUG\nST R0, [OUT]\n.endif"},
    {"include includelib", phrase("another file's lines are taken in like this:"),
     ".include \"file.asm\""},
    {"comment rem", phrase("a comment starts with ';'")},
});

}  // namespace

std::span<const Habit> foreign_directives() {
    return kForeignDirectives;
}

bool follows_name(std::string_view directive) {
    return directive.starts_with('.') ||
           is_among(
               directive,
               "segment ends proc endp byte word dword defb defw defs defm fcb fdb fcc dcb dcd "
               "dc dw dd dq ds resb resw resd resq rmb times struc struct equ textequ macro");
}

}  // namespace iskra::assembler::habits
