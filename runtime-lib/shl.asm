; R0 = R0 << R1, modulo 256. Changes R1.
__shl:  DEC R1
        JC .done            ; the count was 0
        SHL R0
        JNZ __shl           ; 0 stays 0, so there are at most 8 rounds
.done:  RET
