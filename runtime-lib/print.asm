; Prints a text. R0 is the address of its length (1 or more), which its bytes follow:
;     hello: .byte 6, "Hello\n"
; A length, unlike an end mark, lets any byte occur in the text. Changes R0, R1 and R2.
__print:
        LD R1, [R0]         ; R1 = the bytes left
.next:  INC R0
        LD R2, [R0]
        ST R2, [CHAR]
        DEC R1
        JNZ .next
        RET
