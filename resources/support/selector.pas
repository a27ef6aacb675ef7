unit selector;
interface var liftgui_change: longint;
implementation uses dos;
var fault: word;
begin val(getenv('LIFTGUI_CHANGE'), liftgui_change, fault) end.
