        .include helpers.asm
        .include "missing.asm"
        use_its_macro
