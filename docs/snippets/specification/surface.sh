url="http://127.0.0.1:${PORT:-3000}/ag-ui"
send() { curl -sS -H "Authorization: Bearer demo" -w '\n' "$@"; }

# Register one tool.
send "$url/tools" -d '{"tools":[{"name":"clock.now","description":"Tell the time"}]}'

# Open the stream, and act on each call as it ends.
send -N "$url/events" | while read -r line; do
  echo "$line"
  case $line in *'"TOOL_CALL_END"'*)
    id=$(echo "$line" | sed 's/.*"toolCallId":"\([^"]*\)".*/\1/')

    # Answer it.
    result='{"id":"r1","role":"tool","toolCallId":"'$id'","content":"12:00"}'
    send "$url/results" -d '{"results":['"$result"']}'

    # Leave, which ends the stream.
    send -X DELETE "$url/tools"
  esac
done
