        LD R0, [IN]
        SHR R0
        JC __mul
        SHR R0
        JC done
        CALL twice
        ST R0, [OUT]
        HLT
twice:  ADD R0, R0
        .org 0x20
again:  DEC R0
        JNZ again
done:
