package library

var table = map[string]*Function{}
