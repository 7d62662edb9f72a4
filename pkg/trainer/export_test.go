package trainer

// ServiceAccountDir lets tests mount a service account of their own.
var ServiceAccountDir = &serviceAccountDir
