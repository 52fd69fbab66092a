        .org 0x20
        LDI R0, 1
        HLT
