; R0 = R0 >> R1. Changes R1.
__shr:  DEC R1
        JC .done            ; the count was 0
        SHR R0
        JNZ __shr           ; 0 stays 0, so there are at most 8 rounds
.done:  RET
