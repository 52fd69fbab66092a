#!/bin/bash
# Retakes the pictures in this folder by driving the real window on a virtual screen.
#
#     docs/images/retake.sh en|ru
#
# Needs a build in build/, and Xvfb, xdotool and ImageMagick. Look at the results afterwards.
set -euo pipefail

# What the window's title says, where two tabs are, and how much room a lamp's menu takes.
language=${1-}
case $language in
    en)
        suffix=png halted=halted one_error='1 error' at_line='breakpoint at line' step=', step'
        one_line_tab=708 graph_tab=726 who_crop=404x320+876+58
        ;;
    ru)
        suffix=ru.png halted=': останов' one_error='1 ошибка' at_line='останова на строке' step=', шаг'
        one_line_tab=818 graph_tab=800 who_crop=484x320+796+58
        ;;
    *)
        echo "usage: docs/images/retake.sh en|ru" >&2
        exit 2
        ;;
esac

images=$(cd "$(dirname "$0")" && pwd)
root=$images/../..
scratch=$(mktemp -d)
server=
program=
trap 'kill -9 $program 2>/dev/null; kill $server; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_STATE_HOME=$scratch LC_ALL=C.UTF-8 SDL_VIDEODRIVER=x11

Xvfb -displayfd 1 -screen 0 1280x720x24 -dpi 96 -noreset -r -nolisten tcp \
    >"$scratch/display" 2>"$scratch/log" &
server=$!
timeout 30 sh -c "until [ -s '$scratch/display' ]; do sleep 0.1; done"
DISPLAY=:$(cat "$scratch/display")
export DISPLAY

# await TEXT: until the window's title has it. xdotool cannot search for a Russian one.
await() {
    for _ in {1..600}; do
        window=$(xdotool search --onlyvisible --class iskra-emu) &&
            [[ $(xdotool getwindowname "$window") == *"$1"* ]] && return
        sleep 0.1
    done
    echo "the title never had '$1'" >&2
    return 1
}

launch() {
    if [ -n "$program" ]; then
        kill -9 "$program"
        wait "$program" 2>/dev/null || true
        rm -rf "$scratch/iskra" # Or its unsaved text would be offered.
    fi
    "$root/build/bin/iskra-emu" --lang="$language" "$@" &
    program=$!
    await ': '
    xdotool mousemove 900 10 windowfocus --sync "$window"
}

press() { xdotool key --delay 60 "$@"; }
write() { xdotool type "$1"; }
point() { xdotool mousemove "$1" "$2"; }
click() { xdotool mousemove "$1" "$2" sleep 0.3 click "${3:-1}" sleep 0.5; }

# take NAME [WIDTHxHEIGHT+X+Y]
take() {
    sleep 3
    import -window root png:- |
        convert - -crop "${2:-1280x720+0+0}" +repage +dither -colors 255 -strip "PNG8:$images/$1.$suffix"
}

# The README's picture: a run of Sierpinski, wound back along the timeline.
launch "$root/programs/sierpinski.py"
press F5
await "$halted"
click 760 686
press ctrl+Home Down Down Down Down Down F9 F5 F8 F8
point 300 181
take workbench

launch
press Escape
write 'for i in range(8):'
press Return
write 'plot(i, i)'
press Return
write 'plott(8 - 1 - i, i)'
await "$one_error"
take tutorial-error 472x404+0+58

press Home ctrl+Right BackSpace F9 F5 F5 F5 F5
await "$at_line 3"
press F8 F8
point 640 400
take tutorial-step 1280x536+0+0

press F9 F5
await "$halted"
click 903 276 3
point 950 312
take tutorial-who "$who_crop"

press Escape
click "$one_line_tab" 101
point 300 141
take tutorial-stages 880x404+0+58

press ctrl+3
click "$graph_tab" 77
point 300 141
take tutorial-optimised 880x616+0+58

# Snake as written, once it has eaten.
launch --seed 1 "$root/programs/games/snake.py"
press ctrl+5
await "$step"
press ctrl+Home Down Down Down Down Down Down F9
for _ in {1..10}; do
    press F5
    sleep 0.5
done
await "$at_line 7"
press F8 F8 F8
sleep 10 # For the levels.
take tutorial-written
