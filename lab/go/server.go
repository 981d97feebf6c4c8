package main

import (
	"context"
	"encoding/json"
	"errors"
	"iter"
	"log"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/a2aproject/a2a-go/v2/a2asrv/push"
)

func serve(_ context.Context, req request) (reply, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	url := "http://" + listener.Addr().String()
	card, cardErr := agentcard.DefaultCardParser([]byte(strings.ReplaceAll(req.Card, "$BASE", url)))
	publicCard, publicErr := agentcard.DefaultCardParser([]byte(strings.ReplaceAll(req.PublicCard, "$BASE", url)))
	if err := errors.Join(cardErr, publicErr); err != nil {
		return nil, errors.Join(err, listener.Close())
	}

	options := []a2asrv.RequestHandlerOption{a2asrv.WithCapabilityChecks(&card.Capabilities)}
	if req.Push {
		options = append(options, a2asrv.WithPushNotifications(push.NewInMemoryStore(), push.NewHTTPPushSender(nil)))
	}
	if req.Extended {
		options = append(options, a2asrv.WithExtendedAgentCard(card))
	}
	handler := a2asrv.NewHandler(executor(req.Steps), options...)
	routes := http.NewServeMux()
	routes.Handle(a2asrv.WellKnownAgentCardPath, a2asrv.NewStaticAgentCardHandler(publicCard))
	routes.Handle("/rpc", a2asrv.NewJSONRPCHandler(handler))
	routes.Handle("/rest/", http.StripPrefix("/rest", a2asrv.NewRESTHandler(handler)))
	go func() { log.Fatal(http.Serve(listener, routes)) }()
	return reply{"url": url}, nil
}

type step struct {
	Wait         time.Duration
	Raise, Event string
}

type executor []step

func (steps executor) Execute(_ context.Context, task *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		for _, step := range steps {
			time.Sleep(step.Wait * time.Millisecond)
			if step.Raise != "" {
				yield(nil, errors.New(step.Raise))
				return
			}
			if step.Event != "" && !yield(parseEvent(step.Event, task)) {
				return
			}
		}
	}
}

func (executor) Cancel(context.Context, *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(func(a2a.Event, error) bool) {}
}

func parseEvent(template string, task *a2asrv.ExecutorContext) (a2a.Event, error) {
	quoted, err := json.Marshal(task.Message.Parts[0].Text())
	if err != nil {
		return nil, err
	}
	text := strings.NewReplacer(
		"$TASK", string(task.TaskID),
		"$CONTEXT", task.ContextID,
		"$NOW", time.Now().UTC().Format(time.RFC3339Nano),
		"$TEXT", string(quoted[1:len(quoted)-1]),
	).Replace(template)
	var response a2a.StreamResponse
	err = json.Unmarshal([]byte(text), &response)
	return response.Event, err
}
