; R0 = R0 * R1, modulo 256. Changes R1 and R2.
; Long multiplication in binary: each 1 bit of R1 adds the other factor, shifted to that bit's place.
__mul:  MOV R2, R0          ; R2 = the factor that is shifted
        XOR R0, R0          ; R0 = the sum
        JMP .test
.one:   ADD R0, R2
.zero:  SHL R2
.test:  SHR R1              ; C = this bit, Z = no 1 bits are left
        JC .one
        JNZ .zero
        RET
