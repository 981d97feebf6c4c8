package main

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
)

func connect(ctx context.Context, url string) (*a2aclient.Client, error) {
	card, err := agentcard.DefaultResolver.Resolve(ctx, url)
	if err != nil {
		return nil, err
	}
	return a2aclient.NewFromCard(ctx, card)
}

func read(ctx context.Context, req request) (reply, error) {
	client, err := connect(ctx, req.URL)
	if err != nil {
		return nil, err
	}
	requirements := [][]a2a.SecuritySchemeName{}
	for _, requirement := range client.Card().SecurityRequirements {
		requirements = append(requirements, namesIn(requirement))
	}
	// The SDK shows what it chose only in private fields.
	fields := reflect.ValueOf(client).Elem()
	chosen := fields.FieldByName("endpoint")
	return reply{
		"url":          chosen.FieldByName("URL").String(),
		"binding":      chosen.FieldByName("ProtocolBinding").String(),
		"listed":       chosen.FieldByName("ProtocolVersion").String(),
		"speaks":       fields.FieldByName("protocolVersion").String(),
		"schemes":      namesIn(client.Card().SecuritySchemes),
		"requirements": requirements,
	}, nil
}

func namesIn[Value any](schemes map[a2a.SecuritySchemeName]Value) []a2a.SecuritySchemeName {
	return slices.AppendSeq([]a2a.SecuritySchemeName{}, maps.Keys(schemes))
}

func call(ctx context.Context, req request) (reply, error) {
	client, err := connect(ctx, req.URL)
	if err != nil {
		return nil, err
	}
	message := &a2a.SendMessageRequest{Message: a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart(req.Text))}
	if req.Plain {
		result, err := client.SendMessage(ctx, message)
		return reply{"replies": []a2a.StreamResponse{{Event: result}}}, err
	}
	replies := []a2a.StreamResponse{}
	for event, err := range client.SendStreamingMessage(ctx, message) {
		if err != nil {
			return nil, err
		}
		replies = append(replies, a2a.StreamResponse{Event: event})
	}
	return reply{"replies": replies}, nil
}
