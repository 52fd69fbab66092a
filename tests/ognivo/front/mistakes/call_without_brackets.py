x = read
clear
