version: 1
name: tune-42
image: pytorch/pytorch
command: [python, train.py, --epochs, 3]
env:
  LR: 1e-4
  NOTE: "naïve: 🙂"
secretEnv: [HF_TOKEN]
nodes: 2
gpus: 8
gpuModel: H100
cpus: 15.5
memory: 64GiB
timeLimit: 6h
retries: 1
labels:
  team: vision
