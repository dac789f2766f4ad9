"""The computer manager. It knows a game only through its scout and the advice on its questions."""
