# shellcheck shell=bash
# Completion for the pageflip command, in bash. It asks the command what there is.
_pageflip() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices=
  if [ "$COMP_CWORD" = 1 ]; then
    choices=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
  elif [ "$COMP_CWORD" = 2 ] && [ "$before" = export ]; then
    choices="web linux windows"
  elif [ "$before" = --template ]; then
    choices="blank platformer topdown raycaster"
  elif [[ $word == -* ]]; then
    choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _pageflip pageflip
