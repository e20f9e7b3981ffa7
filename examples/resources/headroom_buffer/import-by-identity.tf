import {
  to       = headroom_buffer.users
  identity = { namespace = "headroom", name = "users" }
}
