package main

func Example() {
	main()
	// Output:
	// span Nodes.List status Error
	// span Nodes.List status Unset
}
