import {
  to = headroom_buffer.users
  id = "headroom/users"
}
