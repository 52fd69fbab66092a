; One answer: long multiplication in binary, with the loop unrolled by a macro.
; R0 = the factor that doubles, R1 = the factor that halves, R2 = the sum.

; There is no JNC, so R1 holds the bits inverted, and a carry means "skip".
.macro steps n
        SHR R1
        JC .skip
        ADD R2, R0
.skip:
    .if n - 1
        SHL R0
        steps n - 1
    .endif
.endm

        LD R0, [IN]
        LD R3, [IN]
        DEC R1              ; 255, as registers start at 0
        XOR R1, R3
        steps 8
        ST R2, [OUT]
        HLT
