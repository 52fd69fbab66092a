        LD R0, [IN]
        LD R1, [IN]
        CMP R1, R0
        JC done
        MOV R0, R1
done:   ST R0, [OUT]
        HLT
