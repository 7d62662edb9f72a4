# Explicit zeros and falses, many of them over an inherited or default value. It places nothing.
job "zero" {
  all_at_once = false
  meta { empty = "" }
  ui { description = "" }
  update {
    max_parallel = 0
    auto_revert = true
    stagger = "1s"
  }
  group "off" {
    count = 0
    shutdown_delay = "0s"
    update {
      auto_revert = false
      canary = 0
      progress_deadline = "0s"
      min_healthy_time = "0s"
    }
    migrate {
      max_parallel = 0
      min_healthy_time = "0s"
    }
    restart {
      attempts = 3
      delay = "1s"
      render_templates = true
    }
    reschedule {
      attempts = 0
      unlimited = false
      interval = "0s"
      max_delay = "0s"
    }
    disconnect {
      lost_after = "0s"
      replace = false
    }
    ephemeral_disk {
      sticky = false
      migrate = false
    }
    network {
      mode = "bridge"
      port "http" { to = -1 }
      dns { servers = [] }
    }
    service {
      name = "mesh"
      port = "80"
      weights {
        passing = 0
        warning = 0
      }
      check_restart {
        limit = 0
        grace = "0s"
      }
      connect {
        sidecar_service {
          proxy {
            config { zero = 0 }
            upstreams {
              destination_name = "db"
              local_bind_port = 1
            }
          }
        }
        sidecar_task {
          kill_timeout = "0s"
          shutdown_delay = "0s"
          logs { disabled = false }
          resources { cpu = 10 }
        }
      }
    }
    task "main" {
      driver = "raw_exec"
      kill_timeout = "0s"
      leader = false
      config {
        command = ""
        args = []
        big = 9007199254740993
        off = false
      }
      env { EMPTY = "" }
      restart {
        attempts = 0
        delay = "0s"
        render_templates = false
      }
      logs { disabled = true }
      identity {
        env = false
        file = false
      }
      resources {
        cores = 1
        memory_max = 0
        device "gpu" { count = 0 }
      }
      action "a" { command = "b" }
      artifact {
        source = "http://127.0.0.1/never-fetched"
        destination = ""
      }
      template {
        data = "x"
        destination = "local/x"
        splay = "0s"
        uid = 0
        gid = 0
        error_on_missing_key = false
        change_mode = "script"
        change_script {
          command = "x"
          timeout = "0s"
        }
      }
    }
    task "side" {
      driver = "raw_exec"
      lifecycle {
        hook = "prestart"
        sidecar = false
      }
      logs { enabled = false }
      config { command = "x" }
    }
  }
}
