if read() == 0:
    break
return
