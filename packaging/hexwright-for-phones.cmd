@rem Starts Hexwright so that the phones on your network can reach it.
@"%~dp0hexwright.exe" serve --lan || pause
