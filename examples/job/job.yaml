version: 1
name: count
command: [sh, -c, 'for i in 1 2 3; do echo "node $COMPUTEKIT_NODE_RANK: step $i"; sleep 0.1; done']
nodes: 2
timeLimit: 1m
