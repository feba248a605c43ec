command-wrong = wrong
meaning-wrong = that was wrong
status-recording-on = I am recording the picture, without sound. Cards and faces may be in it. Nothing is sent anywhere.
status-recording-off = The recording has stopped.
status-recording-failed = The recording has stopped: the disk is full or cannot be written. The game goes on.
status-marked = I have marked this moment in the recording.
status-not-recording = Nothing is being recorded, so I cannot mark it.

page-record = Record the table
page-record-advice = For reporting a wrong call. It keeps the camera’s pictures and what you enter, on this computer only, up to 4 GB an hour. Cards and faces may be in it; sound is not.
page-record-folder = The recording is in { $folder }.
page-recording = Recording
page-wrong = That was wrong
page-error-not-recorded = I cannot record: { $cause }
