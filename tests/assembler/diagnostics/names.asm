count = 3
start:  LDI R0, cuont
        JMP Start
        JMP stаrt
        ST R0, [ОUT]
        CALL __mult
.inner: NOP
start:  JMP .inner
A = B + 1
B = A
        .space LATER
LATER = 1
