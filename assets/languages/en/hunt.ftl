hunt-send-back = Send your result back, and hide a fleet of your own.
hunt-calendar-key = * made par, x gave up
