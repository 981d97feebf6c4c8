package main

import (
	"context"
	"crypto"
	"crypto/x509"
	"encoding/pem"
	"errors"

	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2acrypto"
)

func sign(ctx context.Context, req request) (reply, error) {
	key, err := parsePEM(req.Key, x509.ParsePKCS8PrivateKey)
	if err != nil {
		return nil, err
	}
	config := a2acrypto.SignerConfig{PrivateKey: key.(crypto.Signer), KeyID: req.Kid, Algorithm: req.Alg}
	signer, err := a2acrypto.NewSigner(config)
	if err != nil {
		return nil, err
	}
	signature, err := signer.Sign(ctx, []byte(req.Card))
	return reply{"signature": signature}, err
}

func verify(ctx context.Context, req request) (reply, error) {
	keys := a2acrypto.KeyResolverFunc(func(context.Context, string) (crypto.PublicKey, error) {
		return parsePEM(req.Key, x509.ParsePKIXPublicKey)
	})
	resolver := agentcard.Resolver{Verifier: a2acrypto.NewVerifier(a2acrypto.VerifierConfig{KeyResolver: keys})}
	card, err := resolver.Resolve(ctx, req.URL)
	if err == nil && len(card.Signatures) == 0 {
		err = errors.New("the resolver let the card pass, as it has no signature")
	}
	return reply{}, err
}

func parsePEM(text string, parse func([]byte) (any, error)) (any, error) {
	block, _ := pem.Decode([]byte(text))
	if block == nil {
		return nil, errors.New("the key is not in PEM")
	}
	return parse(block.Bytes)
}
