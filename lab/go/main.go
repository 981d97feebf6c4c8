// The lab's program for a2a-go. lab/contract.ts describes its commands.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
)

// request holds the fields of every command.
type request struct {
	Command, URL, Card, PublicCard, Key, Alg, Kid, Text string
	Plain, Push, Extended                               bool
	Steps                                               []step
}

type reply map[string]any

var commands = map[string]func(context.Context, request) (reply, error){
	"read": read, "sign": sign, "verify": verify, "serve": serve, "call": call,
}

func main() {
	input, output := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var req request
		if err := input.Decode(&req); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		if err := output.Encode(answer(req)); err != nil {
			log.Fatal(err)
		}
	}
}

func answer(req request) (result reply) {
	// Some cards make the SDK panic.
	defer func() {
		if cause := recover(); cause != nil {
			result = reply{"error": fmt.Sprint("panic: ", cause)}
		}
	}()
	result, err := commands[req.Command](context.Background(), req)
	if err != nil {
		return reply{"error": err.Error()}
	}
	return result
}
