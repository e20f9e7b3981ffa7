terraform import headroom_buffer.users headroom/users
